#pragma once

#include <wend/base/color.hpp>
#include <wend/base/geometry.hpp>
#include <wend/map/blend.hpp>
#include <wend/view/images.hpp>

#include <optional>
#include <variant>
#include <vector>

namespace wend {

/// A part of an image: flipped, stretched over the target, then turned.
struct DrawPicture {
    ImageId image = no_image;
    Rect source;
    Rect target;
    bool flip_x = false, flip_y = false;
    bool flip_diagonal = false; ///< Swaps x and y, before the other two flips.
    Blend blend = Blend::normal;
    Color tint;         ///< Multiplies colour and alpha.
    float rotation = 0; ///< Degrees clockwise, about the target's centre.
    float flash = 0;    ///< From 0, as it is, to 1, a white shape.

    bool operator==(const DrawPicture&) const = default;
};

struct DrawFill {
    Rect target;
    Color color;

    bool operator==(const DrawFill&) const = default;
};

/// One pixel thick, with both its ends.
struct DrawLine {
    Point from, to;
    Color color;

    bool operator==(const DrawLine&) const = default;
};

/// Keeps later commands within a rectangle; or, with none, frees them.
struct DrawClip {
    std::optional<Rect> within;

    bool operator==(const DrawClip&) const = default;
};

using DrawCommand = std::variant<DrawPicture, DrawFill, DrawLine, DrawClip>;

/// One frame as plain commands, carried out in order. They are in pixels of the output, not of the game's view, so that
/// a window at a multiple of the view can move things by less than a map's pixel.
struct DrawList {
    std::vector<DrawCommand> commands;

    void picture(const DrawPicture& command) { commands.emplace_back(command); }
    void fill(Rect target, Color color);
    /// A border just inside the rectangle.
    void frame(Rect target, Color color, int thickness = 1);
    void line(Point from, Point to, Color color);
    void clip(std::optional<Rect> within);
    /// Empties the list, and keeps its memory for the next frame.
    void clear() { commands.clear(); }
};

} // namespace wend
