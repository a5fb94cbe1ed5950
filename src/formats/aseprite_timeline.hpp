#pragma once

#include <wend/formats/document.hpp>
#include <wend/map/sprite_sheet.hpp>

namespace wend::aseprite {

/// An export's frames in the order that Aseprite wrote them, which a tool that sorts a hash's keys loses.
[[nodiscard]] std::vector<Node> listed_frames(const Node& root);

/// Tags count the frames of the sprite, and Ignore Empty, Split Tags and Split Layers each export some other list. Only
/// the frames' names tell which of the sprite's each is.
class Timeline {
public:
    /// `frames` were read from `nodes`, one each. Throws an Error where the tags could mean several sets of frames.
    Timeline(const Node& root, const std::vector<Node>& nodes, const std::vector<SpriteFrame>& frames);

    /// A tag's frames, first to last, with a blank for each that was left out. None where it was not exported.
    [[nodiscard]] std::vector<SpriteFrame> frames_of(const Node& tag) const;

private:
    using Frames = std::map<int, SpriteFrame>; ///< By number, from 0.

    Frames whole;
    std::map<std::string, Frames> by_tag; ///< In its place, where the tags are split.
};

} // namespace wend::aseprite
