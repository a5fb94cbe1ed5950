#pragma once

#include <wend/base/geometry.hpp>
#include <wend/view/text/markup.hpp>

#include <functional>
#include <vector>

namespace wend {

struct Glyph;

enum class TextAlign : std::uint8_t { left, centre, right };

struct TextStyle {
    std::string font = "default";
    int width = 0;                     ///< Pixels to wrap within; 0 for no wrapping.
    TextAlign align = TextAlign::left; ///< Within the width, or else the longest line.
    int line_spacing = 0;              ///< Pixels added to each line's height.
    Color color;
    const Palette* palette = nullptr;
};

struct PlacedGlyph {
    Glyph* glyph = nullptr; ///< Null for a character with no picture and no width.
    char32_t code = 0;      ///< As written, even where another glyph stands in for it.
    int x = 0;              ///< Of the pen, from its line's start.
    Color color;
};

struct TextLine {
    int first_glyph = 0, glyph_count = 0; ///< Spaces count, those at its end too.
    int x = 0;                            ///< Where alignment starts it.
    int width = 0;                        ///< Without the spaces at its end.
    std::uint64_t digest = 0;             ///< Lines that have the same one look the same.
};

/// Text set in lines, in pixels at scale 1. It can be drawn for as long as the Fonts that made it last.
struct TextLayout {
    std::vector<PlacedGlyph> glyphs;
    std::vector<TextLine> lines; ///< At least one.
    std::vector<TextPause> pauses;
    int line_height = 0; ///< Fits every font that this text uses.
    int baseline = 0;    ///< From a line's top.
    Size size;           ///< The longest line, by all the lines' heights.
};

/// Sets text in lines. A word that is longer than a line is split. `ascent` and `descent` are the least to allow for.
[[nodiscard]] TextLayout set_in_lines(MarkedText text, const TextStyle& style, int ascent, int descent,
                                      const std::function<Glyph*(char32_t)>& glyph_for);

} // namespace wend
