#include <wend/view/text/face.hpp>

namespace wend {
namespace {

class BitmapFace final : public Face {
public:
    BitmapFace(BitmapFont from, Images& images) : font(std::move(from)) {
        ascent = font.base;
        descent = font.line_height - font.base;
        foreign_charset = font.foreign_charset;
        for (const auto& [number, path] : font.pages)
            pages[number] = images.font_page(path, font.encodes_outline ? Greys::outlined : Greys::coverage);
    }

    [[nodiscard]] int kerning(char32_t before, char32_t after) const override {
        const auto found = font.kerning.find({before, after});
        return found == font.kerning.end() ? 0 : found->second;
    }

    GlyphPicture draw(char32_t code, GlyphAtlas& /*atlas*/) override {
        const auto [page, source, offset, advance] = font.glyphs.at(code);
        if (source.width == 0 || source.height == 0)
            return {};
        return {pages.at(page), source, {offset.x, offset.y - font.base}};
    }

private:
    std::optional<int> measure(char32_t code) override {
        const auto found = font.glyphs.find(code);
        return found == font.glyphs.end() ? std::optional<int>{} : found->second.advance;
    }

    BitmapFont font;
    std::map<int, ImageId> pages;
};

} // namespace

Glyph* Face::glyph(char32_t code) {
    if (code > 127 && !foreign_charset.empty())
        return nullptr;
    const auto [found, is_new] = glyphs.try_emplace(code);
    if (const std::optional<int> advance = is_new ? measure(code) : std::nullopt)
        found->second = {this, code, *advance};
    return found->second.face != nullptr ? &found->second : nullptr;
}

std::unique_ptr<Face> bitmap_face(BitmapFont font, Images& images) {
    return std::make_unique<BitmapFace>(std::move(font), images);
}

} // namespace wend
