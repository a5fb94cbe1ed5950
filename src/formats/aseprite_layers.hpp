#pragma once

#include <wend/formats/document.hpp>
#include <wend/map/sprite_sheet.hpp>

namespace wend::aseprite {

/// Split Layers exports each frame once for each layer. Where it did, this gives the sheet a collage that stacks them,
/// and the frames and `names` of an export without it. Throws an Error for a blend mode that is not in Blend.
void stack_layers(const Node& root, std::vector<std::string>& names, SpriteSheet& sheet);

} // namespace wend::aseprite
