#include <wend/script/rerun.hpp>

#include <wend/base/path.hpp>
#include <wend/script/sandbox/runtime.hpp>

namespace wend {
namespace {

/// Has a module's new functions use its old table, wherever they hold the new one.
class Redirection {
public:
    Redirection(lua_State* state, int old_index, int new_index) : lua(state), old(old_index), fresh(new_index) {}

    /// Goes through the value on top of the stack.
    void visit(int depth = 0) {
        constexpr int deepest = 8;
        const int value = lua_gettop(lua);
        if (depth == deepest || lua_checkstack(lua, 4) == 0 || !seen.insert(lua_topointer(lua, value)).second)
            return;
        for (int upvalue = 1; lua_isfunction(lua, value) && lua_getupvalue(lua, value, upvalue) != nullptr; ++upvalue) {
            if (is_to_be_replaced(depth))
                lua_setupvalue(lua, value, upvalue);
            lua_settop(lua, value);
        }
        lua_pushnil(lua);
        while (lua_istable(lua, value) && lua_next(lua, value) != 0) {
            if (is_to_be_replaced(depth)) {
                lua_pushvalue(lua, value + 1);
                lua_insert(lua, -2);
                lua_rawset(lua, value);
            }
            lua_settop(lua, value + 1);
        }
        lua_settop(lua, value);
    }

private:
    /// Where the value on top is the new table, pushes the old one. Any other is visited.
    bool is_to_be_replaced(int depth) {
        if (lua_rawequal(lua, -1, fresh) == 0) {
            visit(depth + 1);
            return false;
        }
        lua_pushvalue(lua, old);
        return true;
    }

    lua_State* lua;
    int old, fresh;
    std::set<const void*> seen;
};

void empty(lua_State* lua, int table) {
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_pushvalue(lua, -2);
        lua_pushnil(lua);
        lua_rawset(lua, table);
        lua_pop(lua, 1);
    }
}

void move_contents(lua_State* lua, int old, int fresh) {
    lua_pushvalue(lua, fresh);
    Redirection(lua, old, fresh).visit();
    empty(lua, old);
    for (lua_pushnil(lua); lua_next(lua, fresh) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, old);
    }
    if (lua_getmetatable(lua, fresh) == 0)
        lua_pushnil(lua);
    lua_setmetatable(lua, old);

    // A listener that the table does not lead to may still hold the new one, which therefore passes everything on.
    empty(lua, fresh);
    lua_newtable(lua);
    for (const char* method : {"__index", "__newindex"}) {
        lua_pushvalue(lua, old);
        lua_setfield(lua, -2, method);
    }
    lua_setmetatable(lua, fresh);
}

} // namespace

Rerun::Rerun(Tasks& of_tasks, std::string of_file) : tasks(of_tasks), file(std::move(of_file)), old(begun()) {}

Rerun::~Rerun() {
    for (const TaskId id : begun()) {
        if (std::binary_search(old.begin(), old.end(), id) == is_kept)
            tasks.cancel(id);
    }
}

std::vector<TaskId> Rerun::begun() const {
    std::vector<TaskId> ids;
    for (const auto& [id, owner] : tasks.owned()) {
        if (owner == file)
            ids.push_back(id);
    }
    return ids;
}

bool rerun_module(Scripts& scripts, const std::string& path) {
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    std::string name = without_extension(path);
    std::replace(name.begin(), name.end(), '/', '.');
    sandbox::push_modules(lua);
    const int modules = lua_gettop(lua);
    if (lua_getfield(lua, modules, name.c_str()) == LUA_TNIL && name.ends_with(".init")) {
        name.erase(name.rfind('.'));
        lua_getfield(lua, modules, name.c_str());
    }
    const int old = lua_gettop(lua);
    if (lua_toboolean(lua, old) == 0)
        return false;

    Rerun rerun(scripts.tasks, path);
    scripts.sandbox.load(lua, path);
    push_value(lua, name);
    push_value(lua, path);
    scripts.sandbox.call(2, 1);
    const int fresh = lua_gettop(lua);
    if (lua_istable(lua, old) && !lua_istable(lua, fresh))
        fail_at({path}, "it returned a table before, and now returns none");
    if (lua_istable(lua, old) && lua_rawequal(lua, old, fresh) == 0)
        move_contents(lua, old, fresh);
    else if (!lua_isnil(lua, fresh))
        lua_setfield(lua, modules, name.c_str());
    rerun.keep();
    return true;
}

} // namespace wend
