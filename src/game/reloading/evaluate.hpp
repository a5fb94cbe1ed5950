#pragma once

#include <wend/game/game.hpp>

namespace wend {

/// Starts a line of Lua as a script that may wait, with `hero` set to the leader. An expression's values are printed,
/// tables with their contents. Faults go to the log.
void evaluate(Game& game, std::string_view line);

} // namespace wend
