#pragma once

#include <wend/script/sandbox/lua.hpp>

#include <span>

// What a waiting script has yet to do, as far as its compiled code tells.

namespace wend {

/// An instruction, by its function's first line and length, and its place in that. An address could be used again.
struct CodePoint {
    int line = -1, length = 0, index = 0;

    bool operator==(const CodePoint&) const = default;
};

/// What the innermost Lua function of a thread is doing.
[[nodiscard]] CodePoint present_point(lua_State* thread);

/// Whether the rest of a thread's functions, or any function that they hold, assigns a field or calls a method of one
/// of those names, anywhere but at that point. A loop counts only as far as its end.
[[nodiscard]] bool will_set(lua_State* thread, std::span<const std::string_view> names, CodePoint except);

/// How many results the caller of the running C function takes, or LUA_MULTRET for as many as there are.
[[nodiscard]] int results_wanted(const lua_State* lua);

} // namespace wend
