#include <wend/view/text/line_pictures.hpp>

#include <wend/map/tile_range.hpp>

#include <bit>

namespace wend {
namespace {

constexpr std::size_t fewest_glyphs = 24, most_lines = 256;
constexpr int widest_line = 2048;

Color laid_over(Color top, Color under) {
    const int rest = under.alpha * (255 - top.alpha) / 255;
    const int alpha = top.alpha + rest;
    const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>((a * top.alpha + b * rest) / alpha); };
    return alpha == 0 ? under
                      : Color{mix(top.red, under.red), mix(top.green, under.green), mix(top.blue, under.blue),
                              static_cast<std::uint8_t>(alpha)};
}

void paint_line(std::span<const DrawCommand> glyphs, const TileRange& box, Images& images, ImageId image) {
    images.reset(image, {box.width(), box.height()});
    const std::span<Color> pixels = images.edit(image);
    for (const DrawCommand& command : glyphs) {
        const auto& glyph = std::get<DrawPicture>(command);
        const Rect &source = glyph.source, &target = glyph.target;
        const Image& atlas = images[glyph.image];
        for (const auto [x, y] : TileRange{0, 0, source.width, source.height}) {
            const Color ink = atlas.pixels[static_cast<std::size_t>((source.y + y) * atlas.size.width + source.x + x)];
            Color& pixel =
                pixels[static_cast<std::size_t>((target.y - box.top + y) * box.width() + target.x - box.left + x)];
            pixel = laid_over(ink * glyph.tint, pixel);
        }
    }
}

} // namespace

LinePictures::Line* LinePictures::free_line(Images& images) {
    if (lines.size() < most_lines)
        return &lines.emplace_back(Line{images.make({1, 1})});
    Line& oldest = *std::min_element(lines.begin(), lines.end(),
                                     [](const Line& a, const Line& b) { return a.last_used < b.last_used; });
    // One that was used lately may be in the frame that is being made.
    if (uses - oldest.last_used < 16 * most_lines)
        return nullptr;
    by_key.erase(oldest.key);
    return &oldest;
}

void LinePictures::merge(DrawList& list, std::size_t first, Images& images) {
    const std::span<const DrawCommand> glyphs = std::span(list.commands).subspan(first);
    if (glyphs.size() < fewest_glyphs)
        return;
    const Rect origin = std::get<DrawPicture>(glyphs.front()).target;
    TileRange box;
    std::uint64_t key = 0;
    ImageId checked = no_image;
    for (const DrawCommand& command : glyphs) {
        const auto& glyph = std::get<DrawPicture>(command);
        if (glyph.image != checked && images[checked = glyph.image].pixels.empty())
            return;
        const Rect& at = glyph.target;
        box = box.joined({at.x, at.y, at.x + at.width, at.y + at.height});
        for (const int part : {glyph.source.x << 16 | glyph.source.y, (at.x - origin.x) * 256 + at.y - origin.y,
                               std::bit_cast<int>(glyph.tint), static_cast<int>(glyph.image)})
            key = std::rotl(key, 23) * 0x9e3779b97f4a7c15U + static_cast<std::uint32_t>(part);
    }
    if (box.width() > widest_line)
        return;

    ++uses;
    const auto known = by_key.find(key);
    Line* line = known != by_key.end() ? &lines[known->second] : free_line(images);
    if (line == nullptr)
        return;
    if (known == by_key.end()) {
        paint_line(glyphs, box, images, line->image);
        line->key = key;
        by_key[key] = static_cast<std::size_t>(line - lines.data());
    }
    line->last_used = uses;
    list.commands.resize(first);
    list.picture({line->image, {0, 0, box.width(), box.height()}, {box.left, box.top, box.width(), box.height()}});
}

} // namespace wend
