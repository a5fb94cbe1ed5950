#include <wend/script/ledger/locals.hpp>

#include <wend/script/ledger/difference.hpp>
#include <wend/script/ledger/save_data.hpp>
#include <wend/script/scripts.hpp>

namespace wend {
namespace {

bool is_function_of(lua_State* lua, const std::string& path) {
    if (!lua_isfunction(lua, -1))
        return false;
    lua_Debug function;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &function);
    return function.source == '@' + path;
}

} // namespace

Locals::Locals(Scripts& of_scripts) : scripts(&of_scripts) {
    const StackGuard guard(scripts->lua());
    lua_newtable(scripts->lua());
    oldest = Sandbox::creation_number(scripts->lua(), -1);
}

void Locals::take(std::string file, Value::Table file_hooks) {
    path = std::move(file);
    hooks = std::move(file_hooks);
    first = values();
}

void Locals::each(const std::function<void(const std::string&)>& visit) const {
    lua_State* lua = scripts->lua();
    std::vector<Value> functions;
    for (const auto& entry : hooks)
        functions.push_back(entry.second);
    std::set<std::string> seen{"_ENV"};
    for (std::size_t next = 0; next < functions.size(); ++next) {
        const StackGuard guard(lua);
        push_value(lua, functions[next]);
        const int function = lua_gettop(lua);
        const char* name = nullptr;
        for (int number = 1; is_function_of(lua, path) && (name = lua_getupvalue(lua, function, number)) != nullptr;
             ++number, lua_settop(lua, function)) {
            if (!seen.insert(name).second || (lua_istable(lua, -1) && Sandbox::creation_number(lua, -1) < oldest))
                continue;
            if (lua_isfunction(lua, -1)) {
                functions.push_back(read_value(lua, -1));
            } else {
                visit(name);
                lua_setupvalue(lua, function, number);
            }
        }
    }
}

Value Locals::values() const {
    Value all = Value::Table{};
    each([&](const std::string& name) {
        SaveEncoder encoder(scripts->lua(), SaveEncoder::field);
        const Value value = encoder.encode();
        all.set(name, encoder.has_left_out ? first[name] : value);
    });
    return all;
}

Value Locals::changes() const {
    return hooks.empty() ? Value() : difference_of(first, values())["$changes"];
}

void Locals::restore(const Value& changes, const FindEntity& find) const {
    each([&](const std::string& name) {
        if (!changes[name].is_nil())
            decode_field(scripts->lua(), with_difference(first[name], changes[name]), find);
    });
}

} // namespace wend
