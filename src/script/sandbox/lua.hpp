#pragma once

// Lua built as C++, so that its errors unwind our frames. Debian's luaconf.h gives that build C linkage by itself, and
// a build from Lua's own source has C++ linkage, so the `extern "C"` in Lua's lua.hpp is needless or wrong.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <string_view>

static_assert(LUA_VERSION_NUM == 504);

namespace wend {

/// The string at an index, valid while Lua holds it. Empty for what is neither a string nor a number.
[[nodiscard]] inline std::string_view text_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    return {text, size};
}

/// The same for an argument, with Lua's usual error for another type.
[[nodiscard]] inline std::string_view check_text(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

inline void push_text(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

} // namespace wend
