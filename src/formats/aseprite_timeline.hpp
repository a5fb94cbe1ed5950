#pragma once

#include <wend/formats/document.hpp>
#include <wend/map/sprite_sheet.hpp>

namespace wend::aseprite {

/// What Aseprite's default name, `{title} ({layer}) #{tag} {frame}.{extension}`, says. It has only the parts needed.
struct Origin {
    std::string source; ///< The title and any layer.
    std::string tag;
    int number = 0;
};

/// An export's frames in the order that Aseprite wrote them, which a tool that sorts a hash's keys loses.
[[nodiscard]] std::vector<Node> listed_frames(const Node& root);
[[nodiscard]] std::vector<std::string> names_of(const std::vector<Node>& frames);
/// None unless each frame has a default name.
[[nodiscard]] std::vector<Origin> origins_of(const Node& root, const std::vector<std::string>& names);

/// Tags count the frames of the sprite, and Ignore Empty and Split Tags each export some other list. Only the frames'
/// names tell which of the sprite's each is.
class Timeline {
public:
    /// There is a name for each frame. Throws an Error where the tags could mean several sets of frames.
    Timeline(const Node& root, const std::vector<std::string>& names, const std::vector<SpriteFrame>& frames);

    /// A tag's frames, first to last, with a blank for each that was left out. None where it was not exported.
    [[nodiscard]] std::vector<SpriteFrame> frames_of(const Node& tag) const;

private:
    using Frames = std::map<int, SpriteFrame>; ///< By number, from 0.

    Frames whole;
    std::map<std::string, Frames> by_tag; ///< In its place, where the tags are split.
};

} // namespace wend::aseprite
