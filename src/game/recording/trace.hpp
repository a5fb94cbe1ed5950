#pragma once

#include <wend/game/game.hpp>

namespace wend {

/// The last tick as one line of JSON, without its line end. docs/commands.md describes the keys.
[[nodiscard]] std::string trace_line(Game& game);

} // namespace wend
