#include <wend/script/sandbox/profile.hpp>

#include <wend/script/sandbox/lua.hpp>

#include <algorithm>

namespace wend {
namespace {

void charge(Profile::Cost& cost, Profile::Time time) {
    cost.total += time;
    cost.longest = std::max(cost.longest, time);
    ++cost.count;
}

/// Pops a function. One of the library's that holds one of the game's, as a timer does, gives way to that.
lua_Debug describe_function(lua_State* thread) {
    lua_Debug function{}, held{};
    lua_pushvalue(thread, -1);
    lua_getinfo(thread, ">S", &function);
    for (int number = 1; function.source[0] != '@' && lua_getupvalue(thread, -1, number) != nullptr; ++number) {
        if (!lua_isfunction(thread, -1))
            lua_pop(thread, 1);
        else if (lua_getinfo(thread, ">S", &held) != 0 && held.source[0] == '@')
            function = held;
    }
    lua_pop(thread, 1);
    return function;
}

/// The function about to be called; or, of a thread that waits, the outermost in the game's files, or else of all.
lua_Debug function_to_run(lua_State* thread, int arguments) {
    constexpr int deepest = 32; // Reaching a frame takes time in proportion to its depth.
    lua_Debug found{};
    found.source = "=engine";
    if (lua_checkstack(thread, 2) == 0)
        return found;
    if (lua_status(thread) == LUA_YIELD) {
        lua_Debug frame;
        for (int level = 0; level < deepest && lua_getstack(thread, level, &frame) != 0; ++level) {
            lua_getinfo(thread, "f", &frame);
            const lua_Debug function = describe_function(thread);
            if (function.linedefined >= 0 && (function.source[0] == '@' || found.source[0] != '@'))
                found = function;
        }
    } else if (lua_type(thread, -arguments - 1) == LUA_TFUNCTION && lua_iscfunction(thread, -arguments - 1) == 0) {
        lua_pushvalue(thread, -arguments - 1);
        found = describe_function(thread);
    }
    return found;
}

} // namespace

void Profile::lap(std::string_view system) {
    const Time now = clock();
    auto cost = std::find_if(systems.begin(), systems.end(), [&](const Cost& each) { return each.name == system; });
    if (cost == systems.end()) // Some run only while the world moves, so it goes after the one that just ran.
        cost = systems.insert(systems.begin() + static_cast<std::ptrdiff_t>(next_system), {std::string(system)});
    // The first begins a tick. Any other that is behind is running again within one.
    const auto index = static_cast<std::size_t>(cost - systems.begin());
    next_system = index == 0 ? 1 : std::max(next_system, index + 1);
    charge(*cost, now - lap_began);
    lap_began = now;
}

void Profile::enter(lua_State* thread, int arguments) {
    const lua_Debug function = function_to_run(thread, arguments);
    const std::string_view file = function.source + 1;
    auto lines = by_file.find(file);
    if (lines == by_file.end())
        lines = by_file.try_emplace(std::string(file)).first;
    Cost& cost = lines->second[function.linedefined];
    running.push_back({&cost, clock()});
}

void Profile::leave() {
    const Running script = running.back();
    running.pop_back();
    const Time time = clock() - script.began;
    charge(*script.cost, time - script.within);
    if (!running.empty())
        running.back().within += time;
}

std::vector<Profile::Cost> Profile::scripts() const {
    std::vector<Cost> all;
    for (const auto& [file, lines] : by_file) {
        for (const auto& [line, cost] : lines)
            all.emplace_back(cost).name = line > 0 ? file + ':' + std::to_string(line) : file;
    }
    std::stable_sort(all.begin(), all.end(), [](const Cost& a, const Cost& b) { return a.total > b.total; });
    return all;
}

void Profile::clear() {
    by_file.clear();
    for (Cost& cost : systems)
        cost = {std::move(cost.name)};
}

} // namespace wend
