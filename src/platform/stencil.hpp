#pragma once

#include <wend/base/color.hpp>
#include <wend/base/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

// Private to this folder.

namespace wend {

/// Pixels in memory to draw on, each 0xAARRGGBB.
struct Raster {
    std::uint32_t* pixels = nullptr;
    int pitch = 0;          ///< Pixels from one row to the next.
    Rect clip;              ///< Nothing outside it changes.
    bool has_alpha = false; ///< Then its colours are premultiplied. Otherwise it is opaque, whatever its alpha says.
};

[[nodiscard]] constexpr std::uint32_t argb_of(Color color) {
    return std::uint32_t{color.alpha} << 24U | std::uint32_t{color.red} << 16U | std::uint32_t{color.green} << 8U |
           color.blue;
}

/// A picture with no translucent pixel, as most pixel art and text is. It needs no blending, so it is drawn several
/// times faster than SDL's software renderer would, with the same result.
class Stencil {
public:
    [[nodiscard]] static bool suits(std::span<const Color> pixels);

    Stencil(std::span<const Color> from_pixels, Size of_size);

    void draw(const Raster& raster, Point at);

private:
    /// The inked pixels of one colour. They end here in `dots`.
    struct Ink {
        std::uint32_t color = 0;
        std::size_t end = 0;
    };

    void list_dots(int for_pitch);
    void draw_rows(const Raster& raster, Point at) const;

    Size size;
    std::vector<std::uint32_t> pixels; ///< 0 where it is transparent.
    /// A thin picture, such as text, is quicker to draw from a list of its inked pixels.
    bool is_thin = false;
    std::vector<Ink> inks;
    std::vector<std::uint32_t> dots; ///< Each is a distance from the top left, in a raster of `pitch`.
    int pitch = 0;
};

} // namespace wend
