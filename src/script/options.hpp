#pragma once

#include <wend/script/api.hpp>

namespace wend {

/// Pushes two values: which argument of a function is its `options`, and a table of the keys that their type declares
/// in `api`. Both are nil for a function with no such parameter.
void push_known_options(lua_State* lua, const Declaration& function, const Api& api);

/// Throws an Error for an option that a call has and its function does not. `place` and `known` are where those two
/// values are.
void refuse_unknown_options(lua_State* lua, const Declaration& function, int place, int known);

} // namespace wend
