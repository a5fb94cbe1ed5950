#include <wend/script/options.hpp>

#include <wend/base/suggest.hpp>
#include <wend/script/sandbox/sandbox.hpp>

#include <cctype>
#include <set>

namespace wend {
namespace {

/// The upvalues of a guarded function.
enum Guard : std::uint8_t { guarded_function = 1, guarded_name, options_place, known_options };

/// The keys of a type such as `{skippable: boolean?}` or `AskOptions|SayOptions`.
std::set<std::string> keys_of_type(const std::string& type, const std::vector<Declaration>& all) {
    std::set<std::string> keys;
    std::string word;
    for (const char letter : type + ' ') {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') {
            word += letter;
            continue;
        }
        if (letter == ':')
            keys.insert(word);
        word += '.';
        for (const Declaration& field : all) {
            if (field.name.starts_with(word))
                keys.insert(field.name.substr(word.size()));
        }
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

int give_all_results(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
    return lua_gettop(lua);
}

int call_with_known_options(lua_State* lua) {
    const int place = static_cast<int>(lua_tointeger(lua, lua_upvalueindex(options_place)));
    if (lua_istable(lua, place)) {
        try {
            // The first by name, since the order of a table's keys differs from run to run.
            if (const auto unknown = keys_outside(lua, place, lua_upvalueindex(known_options)); !unknown.empty())
                fail_unknown("option", *unknown.begin(), keys_outside(lua, lua_upvalueindex(known_options), 0));
        } catch (const Error& error) {
            fail("{}: {}", lua_tostring(lua, lua_upvalueindex(guarded_name)), error.cause);
        }
    }
    lua_pushvalue(lua, lua_upvalueindex(guarded_function));
    lua_insert(lua, 1);
    lua_callk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, give_all_results);
    return lua_gettop(lua);
}

void guard(lua_State* lua, const std::string& name, std::size_t parameter, const std::set<std::string>& keys) {
    const StackGuard stack(lua);
    const std::size_t cut = name.find_last_of(".:");
    const bool is_method = name[cut] == ':';
    Api::push_table(lua, (is_method ? "wend." : "") + name.substr(0, cut));
    const std::string key = name.substr(cut + 1);
    if (keys.empty() || lua_getfield(lua, -1, key.c_str()) != LUA_TFUNCTION)
        return;
    lua_pushstring(lua, name.c_str());
    lua_pushinteger(lua, static_cast<lua_Integer>(parameter) + (is_method ? 2 : 1));
    lua_newtable(lua);
    for (const std::string& each : keys) {
        lua_pushboolean(lua, 1);
        lua_setfield(lua, -2, each.c_str());
    }
    lua_pushcclosure(lua, guarded<call_with_known_options>, known_options);
    lua_setfield(lua, -2, key.c_str());
}

} // namespace

void guard_options(lua_State* lua, const Api& api, std::string_view path, std::string_view source) {
    if (source.find("@param options?") == std::string_view::npos)
        return;
    const std::vector<Declaration> all = api.declarations();
    for (const Declaration& function : all) {
        for (std::size_t number = 0; function.file == path && number < function.parameters.size(); ++number) {
            if (const Parameter& parameter = function.parameters[number]; parameter.name == "options")
                guard(lua, function.name, number, keys_of_type(parameter.type, all));
        }
    }
}

} // namespace wend
