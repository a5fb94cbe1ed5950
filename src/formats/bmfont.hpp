#pragma once

#include <wend/base/files.hpp>
#include <wend/base/geometry.hpp>

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace wend {

struct BitmapGlyph {
    int page = 0;
    Rect source;
    Point offset; ///< From the pen, at the line's top, to the picture's top left.
    int advance = 0;
};

/// A font whose glyphs are parts of images. Distances are pixels.
struct BitmapFont {
    int line_height = 0;
    int base = 0;                     ///< From the line's top to the baseline.
    std::map<int, std::string> pages; ///< Images, relative to the game. Every glyph's page is here.
    std::map<char32_t, BitmapGlyph> glyphs;
    std::map<std::pair<char32_t, char32_t>, int> kerning;
    bool encodes_outline = false; ///< One channel holds both the glyph and its outline.
    std::string foreign_charset;  ///< What numbers the glyphs, where that is not Unicode.
};

/// Reads AngelCode's BMFont format, as text or XML. Throws an Error with the file and the line.
[[nodiscard]] BitmapFont read_bmfont(const Files& files, std::string_view path);

} // namespace wend
