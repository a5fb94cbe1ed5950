#include <wend/view/text/line_pictures.hpp>

#include <wend/map/tile_range.hpp>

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

bool LinePictures::draw_known(DrawList& list, std::uint64_t key, Point pen) {
    const auto known = by_key.find(key);
    if (known == by_key.end())
        return false;
    Line& line = lines[known->second];
    line.last_used = ++uses;
    const auto [x, y, width, height] = line.box;
    list.picture({line.image, {0, 0, width, height}, {pen.x + x, pen.y + y, width, height}});
    return true;
}

void LinePictures::merge(DrawList& list, std::size_t first, Images& images, std::uint64_t key, Point pen) {
    const std::span<const DrawCommand> glyphs = std::span(list.commands).subspan(first);
    if (glyphs.size() < fewest_glyphs)
        return;
    TileRange box;
    for (const DrawCommand& command : glyphs) {
        const auto& glyph = std::get<DrawPicture>(command);
        if (images[glyph.image].pixels.empty())
            return;
        const Rect& at = glyph.target;
        box = box.joined({at.x, at.y, at.x + at.width, at.y + at.height});
    }
    ++uses;
    Line* line = box.width() <= widest_line ? free_line(images) : nullptr;
    if (line == nullptr)
        return;
    paint_line(glyphs, box, images, line->image);
    line->box = {box.left - pen.x, box.top - pen.y, box.width(), box.height()};
    line->key = key;
    by_key[key] = static_cast<std::size_t>(line - lines.data());
    list.commands.resize(first);
    draw_known(list, key, pen);
}

} // namespace wend
