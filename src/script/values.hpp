#pragma once

#include <wend/base/value.hpp>
#include <wend/script/sandbox/lua.hpp>

// Between Lua's stack and plain values.

namespace wend {

/// Keeps Lua values for C++. The same function or table always gives the same Value, so prefabs can be compared.
class References {
public:
    explicit References(lua_State* main) : state(std::make_shared<State>(State{main})) {}
    References(const References&) = delete;
    References& operator=(const References&) = delete;
    ~References() { state->lua = nullptr; }

    /// The function, table or other object at that index, itself and not a copy.
    [[nodiscard]] Value hold(lua_State* lua, int index);

    /// Where Lua's registry has something that `hold` gave, for as long as that Value lasts.
    [[nodiscard]] static int place_of(const Value& held);

    struct Held;

private:
    struct State {
        lua_State* lua = nullptr; ///< Null once it is closed.
        std::map<const void*, std::weak_ptr<const Value::Opaque>> held;
    };
    std::shared_ptr<State> state;
};

/// Copies a Lua value. A table that is neither a list nor made of named fields, or has a metatable, is held as it is;
/// so is a function. Throws an Error for a table that holds itself or nests past limits::nesting.
[[nodiscard]] Value read_value(lua_State* lua, int index);

/// Pushes a fresh copy of the lists and tables, and the very things that are held.
void push_value(lua_State* lua, const Value& value);

[[nodiscard]] bool is_function(const Value& value);

/// Puts the stack back as it was at the end of a scope.
class StackGuard {
public:
    explicit StackGuard(lua_State* of_state);
    StackGuard(const StackGuard&) = delete;
    StackGuard& operator=(const StackGuard&) = delete;
    ~StackGuard();

private:
    lua_State* lua;
    int top;
    int exceptions;
};

} // namespace wend
