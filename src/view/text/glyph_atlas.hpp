#pragma once

#include <wend/view/images.hpp>

namespace wend {

struct GlyphPicture {
    ImageId image = no_image; ///< None for a blank glyph.
    Rect source;
    Point offset; ///< From the pen, on the baseline, to the picture's top left.
};

/// A glyph's coverage from 0 to 255, row by row.
struct GlyphBitmap {
    Size size;
    Point offset;
    std::vector<std::uint8_t> coverage;
};

/// Packs glyphs into rows of white images, and starts another image when one is full.
class GlyphAtlas {
public:
    explicit GlyphAtlas(Images& in_images) : images(&in_images) {}

    [[nodiscard]] GlyphPicture add(const GlyphBitmap& bitmap);

private:
    Images* images;
    ImageId page = no_image;
    Size page_size;
    Point next;
    int row_height = 0;
};

} // namespace wend
