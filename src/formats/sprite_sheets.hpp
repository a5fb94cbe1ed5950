#pragma once

#include <wend/base/files.hpp>
#include <wend/base/value.hpp>
#include <wend/map/sprite_sheet.hpp>

namespace wend {

/// Reads the sheet that a prefab describes. Keys other than these are ignored:
/// - `sheet`: Aseprite's JSON export, whose tags are animations; or an image, cut into a grid by `frame_width` and
///   `frame_height`, which are the whole image by default.
/// - `animations`: by name, each with `frames` (counted from 1, in reading order), `fps`, `loops` and `directions`.
///   Each next direction is the same frames one row down. Without `frames`, an entry changes the tags `NAME` and
///   `NAME_*`. An entry that is `false` is passed over.
///
/// A fault in the description throws an Error with no place, for the caller to give it one.
[[nodiscard]] SpriteSheet read_sprite_sheet(const Files& files, const Value& description);

} // namespace wend
