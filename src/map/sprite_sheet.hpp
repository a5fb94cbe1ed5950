#pragma once

#include <wend/map/collage.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace wend {

struct SpriteFrame {
    Rect source;   ///< In the sheet's image, or its collage.
    Point offset;  ///< Of that part within the whole frame, where the sheet is trimmed.
    int ticks = 6; ///< At least 1.
};

struct SpriteAnimation {
    std::vector<SpriteFrame> frames; ///< In the order played; never empty.
    bool loops = true;
};

/// The frames in one image. An animation that has directions is several, named "walk_down", "walk_up_left" and so on.
struct SpriteSheet {
    std::string image; ///< Relative to the game.
    Size frame_size;
    std::optional<Point> feet;       ///< In a frame, where the sheet says.
    std::vector<SpriteFrame> frames; ///< All of them, in the sheet's order; never empty.
    std::map<std::string, SpriteAnimation, std::less<>> animations;
    std::shared_ptr<const Collage> collage; ///< The whole frames, where the image holds their layers apart.
};

} // namespace wend
