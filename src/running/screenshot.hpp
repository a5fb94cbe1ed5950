#pragma once

#include <wend/game/game.hpp>
#include <wend/platform/picture.hpp>

#include <mutex>

namespace wend {

/// SDL's counts of who uses it and its image loaders are not safe for threads. Hold this to make or write a picture.
[[nodiscard]] std::unique_lock<std::mutex> lock_sdl();

/// The game as it looks now, at its view's size.
[[nodiscard]] Picture screenshot_of(Game& game);

/// Writes that as a PNG. Any thread may ask. Throws an Error.
void write_screenshot(Game& game, const std::filesystem::path& path);

} // namespace wend
