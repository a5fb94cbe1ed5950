#pragma once

#include <wend/game/settings.hpp>

namespace wend {

/// Holds a game to the limits of the small machine that game.lua's `machine` names, if any: one cached level, a view no
/// larger than its screen, and an error in the log for each picture that its textures cannot hold. Throws an Error for
/// a setting that goes against them.
void fit_to_machine(Settings& settings, World& world);

} // namespace wend
