#pragma once

#include <wend/script/scripts.hpp>

namespace wend {

/// Runs a game's `adopt` hooks over a copy of a map that was made for another engine. They see no `wend` table and no
/// random numbers. Throws an Error where one fails.
void adopt(Scripts& scripts, const Value& hooks, Map& map);

} // namespace wend
