#pragma once

#include <wend/world/world.hpp>

namespace wend {

/// Moves each platform along its path, with its riders.
void move_platforms(World& world);

/// Makes each body the child of the platform that holds it up, or of none.
void board_platforms(World& world);

} // namespace wend
