// What a string may refer to.

#include <wend/script/schema/validator.hpp>

#include <wend/script/scripts.hpp>

namespace wend {

int Validator::push_names(const std::string& thing) {
    const auto found = names.find(thing);
    if (found == names.end())
        return 0;
    constexpr int most_tables = 2;
    push_value(scripts.lua(), found->second);
    scripts.sandbox.call(0, most_tables);
    return most_tables;
}

bool Validator::exists(const std::string& thing, const std::string& name) {
    if (thing == "prefab")
        return scripts.prefabs.exists(name);
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    const int first = lua_gettop(lua) + 1, count = push_names(thing);
    for (int table = first; table < first + count; ++table) {
        if (!lua_istable(lua, table))
            continue;
        push_value(lua, name);
        if (lua_rawget(lua, table) != LUA_TNIL)
            return true;
        for (lua_Integer place = 1; lua_rawgeti(lua, table, place) == LUA_TSTRING; ++place, lua_pop(lua, 1)) {
            if (name == lua_tostring(lua, -1))
                return true;
        }
    }
    return count == 0; // A game that replaces a module keeps its own things.
}

std::vector<std::string> Validator::choices_of(const ValueType& type) {
    std::vector<std::string> all = type.choices;
    lua_State* lua = scripts.lua();
    for (const std::string& thing : type.refers_to) {
        std::vector<std::string> more = thing == "prefab" ? scripts.prefabs.names() : std::vector<std::string>{};
        const StackGuard guard(lua);
        const int first = lua_gettop(lua) + 1, count = push_names(thing);
        for (int table = first; table < first + count; ++table) {
            if (!lua_istable(lua, table))
                continue;
            for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
                if (const int at = lua_type(lua, -2) == LUA_TSTRING ? -2 : -1; lua_type(lua, at) == LUA_TSTRING)
                    more.emplace_back(lua_tostring(lua, at));
            }
        }
        std::sort(more.begin(), more.end());
        all.insert(all.end(), more.begin(), std::unique(more.begin(), more.end()));
    }
    return all;
}

} // namespace wend
