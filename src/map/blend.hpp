#pragma once

#include <cstdint>

namespace wend {

/// How a picture's colours combine with those under it, as in SVG's compositing.
enum class Blend : std::uint8_t {
    normal,
    add,      ///< Brightens, as a glow does.
    multiply, ///< Darkens by the colour, as a light map does.
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
};

} // namespace wend
