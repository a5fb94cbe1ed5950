#pragma once

#include <wend/view/draw_list.hpp>
#include <wend/view/viewpoint.hpp>

namespace wend {

/// Where on its floor a figure is drawn.
enum class Stratum : std::uint8_t {
    ground, ///< Under all that is sorted: platforms, shadows, switches.
    sorted, ///< Among characters and tile objects.
    above,  ///< Over the `above` layers.
};

/// A picture that stands in the world. Distances are map pixels.
struct Figure {
    ImageId image = no_image;
    Rect source;
    double x = 0, y = 0; ///< Its feet.
    /// From its feet to its picture's top left. Rounded apart from x and y, so a rider that is given its platform's x
    /// and y never shakes against it.
    double offset_x = 0, offset_y = 0;
    double width = 0, height = 0; ///< As drawn.
    double depth = 0;             ///< The greater is in front; normally its y. Equals keep their order.
    int floor = 0;
    Stratum stratum = Stratum::sorted;
    bool flip_x = false, flip_y = false;
    double rotation = 0; ///< Degrees clockwise, about the picture's centre.
    Color tint;
    double flash = 0; ///< From 0, as it is, to 1, a white shape.
    bool flip_diagonal = false;
    Blend blend = Blend::normal;
};

[[nodiscard]] DrawPicture picture_of(const Figure& figure, const Viewpoint& viewpoint);

/// Whether any of a picture, once turned, may be within the output.
[[nodiscard]] bool can_be_seen(const DrawPicture& picture, const Viewpoint& viewpoint);

} // namespace wend
