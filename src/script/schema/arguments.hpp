#pragma once

#include <wend/script/sandbox/lua.hpp>
#include <wend/script/schema/types.hpp>

// Checks a call against its declaration. Calls are many, so only the kind of each argument and the keys of the one
// named `options` are looked at.

namespace wend {

/// Works out what `check_arguments` needs.
void prepare_arguments(Declaration& function, Types& types);

/// Throws an Error that names the function, what was wanted and what came.
void check_arguments(lua_State* lua, const Declaration& function);

/// Pushes two values for `refuse_unknown_options`: the place of the argument `options`, and a table of the keys that
/// its type has. Both are nil where there is no such argument, or it may have any keys.
void push_known_options(lua_State* lua, const Declaration& function, Types& types);

/// Throws an Error that suggests the nearest. `place` and `known` are the indices of those two values.
void refuse_unknown_options(lua_State* lua, const Declaration& function, int place, int known);

} // namespace wend
