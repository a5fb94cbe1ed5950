#pragma once

#include <wend/script/api.hpp>

namespace wend {

/// Has each function of a library file that takes `options` refuse a key that the parameter's type does not declare.
/// The file, and any that declares such a type, must have been adopted.
void guard_options(lua_State* lua, const Api& api, std::string_view path, std::string_view source);

} // namespace wend
