#pragma once

#include <wend/running/screenshot.hpp>

namespace wend {

/// Throws an Error where the game does not look like tests/screenshots/NAME.png, and leaves in `output` how it does
/// look and a picture of the difference. With `accept` it replaces the kept picture instead, and gives true if it did.
bool compare_screenshot(Game& game, const std::string& name, const std::filesystem::path& output, bool accept);

} // namespace wend
