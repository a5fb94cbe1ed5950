#include <wend/script/options.hpp>

#include <wend/base/suggest.hpp>

#include <cctype>
#include <set>

namespace wend {
namespace {

/// The keys of a type such as `{skippable: boolean?}` or `AskOptions|SayOptions`.
std::set<std::string> keys_of_type(const std::string& type, const Api& api) {
    std::set<std::string> keys;
    std::string word;
    for (const char letter : type + ' ') {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') {
            word += letter;
            continue;
        }
        if (letter == ':')
            keys.insert(word);
        const std::vector<std::string> fields = api.names_after(word + '.');
        keys.insert(fields.begin(), fields.end());
        word.clear();
    }
    return keys;
}

/// The keys of the table at that index that are not in the one at `known`; with 0 for that, all of them.
std::set<std::string> keys_outside(lua_State* lua, int index, int known) {
    std::set<std::string> keys;
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_settop(lua, -3)) {
        lua_pushvalue(lua, -2);
        if (known == 0 || lua_rawget(lua, known) == LUA_TNIL)
            keys.insert(lua_type(lua, -3) == LUA_TSTRING ? lua_tostring(lua, -3) : read_value(lua, -3).describe());
    }
    return keys;
}

} // namespace

void push_known_options(lua_State* lua, const Declaration& function, const Api& api) {
    const auto options = std::find_if(function.parameters.begin(), function.parameters.end(),
                                      [](const Parameter& parameter) { return parameter.name == "options"; });
    const auto keys = options != function.parameters.end() ? keys_of_type(options->type, api) : std::set<std::string>{};
    if (keys.empty())
        return lua_settop(lua, lua_gettop(lua) + 2);
    lua_pushinteger(lua, options - function.parameters.begin() + (function.self_kinds != 0 ? 2 : 1));
    lua_newtable(lua);
    for (const std::string& each : keys) {
        lua_pushboolean(lua, 1);
        lua_setfield(lua, -2, each.c_str());
    }
}

void refuse_unknown_options(lua_State* lua, const Declaration& function, int place, int known) {
    const int given = static_cast<int>(lua_tointeger(lua, place));
    if (given == 0 || !lua_istable(lua, given))
        return;
    try {
        // The first by name, since the order of a table's keys differs from run to run.
        if (const auto unknown = keys_outside(lua, given, known); !unknown.empty())
            fail_unknown("option", *unknown.begin(), keys_outside(lua, known, 0));
    } catch (const Error& error) {
        fail("{}: {}", function.name, error.cause);
    }
}

} // namespace wend
