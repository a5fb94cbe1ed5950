#include <wend/script/sandbox/foresight.hpp>

#include <lobject.h>
#include <lopcodes.h>
#include <lstate.h>

#include <algorithm>
#include <vector>

namespace wend {
namespace {

/// Of the value on top of the stack, or null where that is no Lua function.
const Proto* code_of_top(lua_State* thread) {
    const bool is_script = lua_isfunction(thread, -1) && lua_iscfunction(thread, -1) == 0;
    return is_script ? static_cast<const LClosure*>(lua_topointer(thread, -1))->p : nullptr;
}

/// Of the frame's function, or null for one in C++.
const Proto* code_of(lua_State* thread, lua_Debug& frame) {
    lua_getinfo(thread, "f", &frame);
    const Proto* code = code_of_top(thread);
    lua_pop(thread, 1);
    return code;
}

int next_index_of(const lua_Debug& frame, const Proto& code) {
    return static_cast<int>(frame.i_ci->u.l.savedpc - code.code);
}

class CodeSearch {
public:
    CodeSearch(lua_State* in_thread, std::span<const std::string_view> of_names, CodePoint but)
        : thread(in_thread), names(of_names), except(but) {}

    bool in_frame(lua_Debug& frame) {
        const Proto* code = code_of(thread, frame);
        if (code == nullptr)
            return false;
        if (in_code(*code, next_index_of(frame, *code)))
            return true;
        seen.push_back(code);
        for (int local = 1; lua_getlocal(thread, &frame, local) != nullptr; ++local) {
            if (in_top(deepest))
                return true;
        }
        lua_getinfo(thread, "f", &frame);
        return in_upvalues_of_top(deepest);
    }

private:
    static constexpr int deepest = 2;

    [[nodiscard]] bool is_named(const TValue& constant) const {
        return ttisstring(&constant) &&
               std::find(names.begin(), names.end(), getstr(tsvalue(&constant))) != names.end();
    }

    [[nodiscard]] bool is_named_by(const Proto& code, Instruction each) const {
        if (GET_OPCODE(each) == OP_SETFIELD || GET_OPCODE(each) == OP_SETTABUP)
            return is_named(code.k[GETARG_B(each)]);
        if (GET_OPCODE(each) == OP_SELF)
            return TESTARG_k(each) != 0 && is_named(code.k[GETARG_C(each)]);
        return GET_OPCODE(each) == OP_CLOSURE && in_code(*code.p[GETARG_Bx(each)], 0);
    }

    [[nodiscard]] bool in_code(const Proto& code, int first) const {
        for (int index = first; index < code.sizecode; ++index) {
            if (is_named_by(code, code.code[index]) && CodePoint{code.linedefined, code.sizecode, index} != except)
                return true;
        }
        return false;
    }

    // These two pop it.

    bool in_top(int depth) {
        if (lua_istable(thread, -1) && luaL_getmetafield(thread, -1, "__close") != LUA_TNIL)
            lua_remove(thread, -2);
        const Proto* code = code_of_top(thread);
        const bool is_new = code != nullptr && std::find(seen.begin(), seen.end(), code) == seen.end();
        const bool is_found = is_new && in_code(*code, 0);
        if (is_found || !is_new || depth == 0) {
            lua_pop(thread, 1);
            return is_found;
        }
        seen.push_back(code);
        return in_upvalues_of_top(depth - 1);
    }

    bool in_upvalues_of_top(int depth) {
        bool is_found = false;
        for (int number = 1; !is_found && lua_getupvalue(thread, -1, number) != nullptr; ++number)
            is_found = in_top(depth);
        lua_pop(thread, 1);
        return is_found;
    }

    lua_State* thread;
    std::span<const std::string_view> names;
    CodePoint except;
    std::vector<const Proto*> seen;
};

} // namespace

CodePoint present_point(lua_State* thread) {
    lua_Debug frame;
    for (int level = 0; lua_checkstack(thread, 1) != 0 && lua_getstack(thread, level, &frame) != 0; ++level) {
        if (const Proto* code = code_of(thread, frame))
            return {code->linedefined, code->sizecode, next_index_of(frame, *code) - 1};
    }
    return {};
}

bool will_set(lua_State* thread, std::span<const std::string_view> names, CodePoint except) {
    CodeSearch search(thread, names, except);
    lua_Debug frame;
    for (int level = 0; lua_checkstack(thread, LUA_MINSTACK) != 0 && lua_getstack(thread, level, &frame) != 0;
         ++level) {
        if (search.in_frame(frame))
            return true;
    }
    return false;
}

int results_wanted(const lua_State* lua) {
    return lua->ci->nresults;
}

} // namespace wend
