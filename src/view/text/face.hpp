#pragma once

#include <wend/formats/bmfont.hpp>
#include <wend/view/text/glyph_atlas.hpp>

#include <memory>
#include <optional>
#include <unordered_map>

namespace wend {

class Face;

/// One character of one face.
struct Glyph {
    Face* face = nullptr; ///< Null where the face lacks the character.
    char32_t code = 0;
    int advance = 0;
    std::optional<GlyphPicture> picture; ///< Made when it is first drawn.
};

/// One font file at one size. Its measures are whole pixels, and do not depend on drawing.
class Face {
public:
    virtual ~Face() = default;

    /// Null where there is none. It lasts as long as the face.
    [[nodiscard]] Glyph* glyph(char32_t code);
    [[nodiscard]] virtual int kerning(char32_t before, char32_t after) const = 0;
    [[nodiscard]] virtual GlyphPicture draw(char32_t code, GlyphAtlas& atlas) = 0;

    int ascent = 0, descent = 0; ///< Above and below the baseline.
    /// What numbers the glyphs, where that is not Unicode. Only the ASCII characters of such a face are used.
    std::string foreign_charset;

private:
    /// Nothing where the face lacks the character.
    [[nodiscard]] virtual std::optional<int> measure(char32_t code) = 0;

    std::unordered_map<char32_t, Glyph> glyphs;
};

[[nodiscard]] std::unique_ptr<Face> bitmap_face(BitmapFont font, Images& images);

struct FreeTypeOptions {
    int size = 16;
    bool smooth = false;
    bool proportional = false;
};

/// A font that FreeType opens in every runtime. Throws an Error that calls the file `name`.
[[nodiscard]] std::unique_ptr<Face> freetype_face(std::string bytes, const std::string& name,
                                                  const FreeTypeOptions& options);

} // namespace wend
