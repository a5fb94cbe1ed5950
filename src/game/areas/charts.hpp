#pragma once

#include <wend/game/areas/areas.hpp>

namespace wend {

/// Declares what the library needs to draw any of the game's maps small, for the map screen and the minimap.
void bind_charts(Scripts& scripts, Areas& areas);

} // namespace wend
