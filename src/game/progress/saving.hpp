#pragma once

#include <wend/game/play.hpp>

namespace wend {

/// game.lua's `save_version`.
[[nodiscard]] int save_version(const Settings& settings);

/// Has the running script's save written at the end of the tick, or else once another script's scene is whole.
void request_save(Play& play, const std::string& slot, const Place& asked_at);

/// Writes the saves that are due, between `before_save` and `after_save`. A failure is logged.
void write_requested_saves(Play& play);

/// Goes on with that, where it stopped for a platform's answer: why the files were not kept, or empty.
void settle_saves(Play& play, const std::string& refusal);

/// The game as a save would have it now. Throws an Error where it cannot be saved.
[[nodiscard]] SaveFile save_of(Play& play);

/// Puts a save's data in `wend.saved` and the stores, and gives the first. Throws an Error where it is damaged.
Value restore_data(Scripts& scripts, const SaveFile& save);

} // namespace wend
