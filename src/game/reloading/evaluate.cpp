#include <wend/game/reloading/evaluate.hpp>

namespace wend {
namespace {

constexpr const char* chunk_name = "console";

std::string describe(lua_State* lua, int index, int depth);

std::string describe_table(lua_State* lua, int table, int depth) {
    constexpr int deepest = 3;
    constexpr lua_Integer most_entries = 40;
    if (depth == deepest)
        return "{...}";
    Sandbox::push_keys(lua, table);
    const int keys = lua_gettop(lua);
    std::vector<std::string> entries;
    for (lua_Integer number = 1; lua_rawgeti(lua, keys, number) != LUA_TNIL; ++number) {
        if (number > most_entries) {
            entries.emplace_back("...");
            break;
        }
        std::string entry;
        if (lua_type(lua, keys + 1) == LUA_TSTRING)
            entry = fmt::format("{} = ", lua_tostring(lua, keys + 1));
        else if (lua_isinteger(lua, keys + 1) == 0 || lua_tointeger(lua, keys + 1) != number)
            entry = fmt::format("[{}] = ", describe(lua, keys + 1, deepest));
        lua_rawget(lua, table);
        entries.push_back(entry + describe(lua, keys + 1, depth + 1));
        lua_settop(lua, keys);
    }
    return entries.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(entries, ", "));
}

std::string describe(lua_State* lua, int index, int depth) {
    luaL_checkstack(lua, 8, nullptr);
    const StackGuard guard(lua);
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL)
        return luaL_tolstring(lua, index, nullptr);
    switch (lua_type(lua, index)) {
    case LUA_TTABLE:
        return describe_table(lua, index, depth);
    case LUA_TSTRING:
        return fmt::format("\"{}\"", lua_tostring(lua, index));
    case LUA_TNIL:
    case LUA_TBOOLEAN:
    case LUA_TNUMBER:
        return luaL_tolstring(lua, index, nullptr);
    default:
        return luaL_typename(lua, index);
    }
}

int print_results(lua_State* lua) {
    std::vector<std::string> texts;
    for (int index = 1; index <= lua_gettop(lua); ++index)
        texts.push_back(describe(lua, index, 0));
    if (!texts.empty())
        Scripts::of(lua).world.log.write(LogLevel::print, fmt::format("{}", fmt::join(texts, ", ")));
    return 0;
}

int end_line(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
    return guarded<print_results>(lua);
}

/// Calls its upvalue with its argument.
int run_line(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_callk(lua, 1, LUA_MULTRET, 0, end_line);
    return end_line(lua, LUA_OK, 0);
}

} // namespace

void evaluate(Game& game, std::string_view line) {
    Scripts& scripts = game.play().scripts;
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    const auto compile = [&](std::string_view prefix) {
        game.files.overlay(chunk_name, fmt::format("local hero = ...; {}{}", prefix, line));
        scripts.sandbox.load(lua, chunk_name);
    };
    game.disturbed_by = "a line in the console";
    game.log.forget_repeats();
    try {
        try {
            compile("return ");
        } catch (const Error&) {
            compile("");
        }
        lua_pushcclosure(lua, run_line, 1);
        scripts.handles.push(lua, scripts.world.leader());
        lua_insert(lua, -2);
        scripts.tasks.start(lua, {lua, lua_gettop(lua) - 1, 1}, {.owner = Owner::game, .while_paused = true});
    } catch (const Error& error) {
        game.log.error(error);
    }
    game.files.remove_overlay(chunk_name);
}

} // namespace wend
