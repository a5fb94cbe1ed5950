#pragma once

#include <wend/formats/save_file.hpp>
#include <wend/game/play.hpp>

namespace wend {

/// game.lua's `save_version`.
[[nodiscard]] int save_version(const Settings& settings);

/// Writes the saves that scripts asked for, between `before_save` and `after_save`. A failure is logged.
void write_requested_saves(Play& play);

/// Gives a Play that has not begun a save's data and party, and says where the party is to go. Throws an Error.
[[nodiscard]] Destination restore_save(Play& play, SaveFile save);

/// Moves a loaded party off unsafe ground: the map may have changed, or the leader may have arrived on a platform.
void find_footing(World& world);

} // namespace wend
