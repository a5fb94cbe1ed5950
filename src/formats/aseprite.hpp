#pragma once

#include <wend/base/files.hpp>
#include <wend/map/sprite_sheet.hpp>

namespace wend {

/// Reads Aseprite's JSON export, as a hash or an array. Each tag is an animation.
[[nodiscard]] SpriteSheet read_aseprite_sheet(const Files& files, const std::string& path);

} // namespace wend
