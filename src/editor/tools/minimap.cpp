#include <wend/editor/tools/map_view.hpp>

#include <wend/platform/picture.hpp>

namespace wend::editor {

Color Minimap::colour_of(const Workspace& workspace, Cell cell) {
    const auto [known, is_new] = colours.try_emplace(cell.gid(), Color{0, 0, 0, 0});
    const TileRef tile = is_new ? area->map.resolve(cell) : TileRef{};
    const TilePicture picture = tile.tileset != nullptr ? tile.tileset->picture(tile.id) : TilePicture{};
    if (picture.image == nullptr)
        return known->second;
    const std::string& path = picture.image->path;
    if (!pixels.contains(path)) {
        try {
            Picture decoded = decode_picture(workspace.project.files().read(path), path);
            pixels[path] = {decoded.size, std::move(decoded.pixels)};
        } catch (const Error&) {
            pixels[path] = {}; // The map itself shows that the picture is missing.
        }
    }
    const auto& [size, all] = pixels[path];
    const auto [left, top, width, height] = picture.source;
    std::array<std::int64_t, 4> sum{};
    for (const auto [x, y] :
         TileRange{left, top, left + width, top + height}.clipped({0, 0, size.width, size.height})) {
        const Color pixel = all[static_cast<std::size_t>(y * size.width + x)];
        const int alpha = pixel == picture.image->transparent ? 0 : pixel.alpha;
        sum = {sum[0] + pixel.red * alpha, sum[1] + pixel.green * alpha, sum[2] + pixel.blue * alpha, sum[3] + alpha};
    }
    const auto mean = [](std::int64_t total, std::int64_t count) { return static_cast<std::uint8_t>(total / count); };
    if (sum[3] > 0)
        known->second = {mean(sum[0], sum[3]), mean(sum[1], sum[3]), mean(sum[2], sum[3]),
                         mean(sum[3], std::int64_t{width} * height)};
    return known->second;
}

Color Minimap::colour_at(const Workspace& workspace, TileIndex tile) {
    const Map& map = area->map;
    Color shown = map.background.value_or(Color{12, 12, 16});
    for (const Layer& layer : map.layers) {
        const Cell cell = layer.cells.at(tile);
        if (cell.empty() || !layer.visible || layer.tile_size != map.tile_size)
            continue;
        const Color over = colour_of(workspace, cell);
        const auto mix = [&](int a, int b) {
            return static_cast<std::uint8_t>(a + (b - a) * over.alpha * layer.opacity / 255);
        };
        shown = {mix(shown.red, over.red), mix(shown.green, over.green), mix(shown.blue, over.blue)};
    }
    return shown;
}

void Minimap::update(Workspace& workspace) {
    constexpr int pixels_a_frame = 2000;
    const TileRange extent = workspace.map().extent;
    // Each of its pixels is shown at least twice as large.
    const int step = std::max(extent.width() * 2 / largest.width, extent.height() * 2 / largest.height) + 1;
    const Size size{(extent.width() + step - 1) / step, (extent.height() + step - 1) / step};
    const int count = size.width * size.height;
    if (image == no_image)
        image = workspace.images.make(size);
    if (area != workspace.area)
        colours.clear();
    if (workspace.images[image].size != size) {
        workspace.images.reset(image, size);
        stale = count;
    }
    if (area != workspace.area || revision != workspace.project.revision())
        stale = count;
    area = workspace.area;
    revision = workspace.project.revision();
    for (int left = std::min(stale, pixels_a_frame); left > 0; --left, --stale) {
        next = (next + 1) % count;
        workspace.images.edit(image)[static_cast<std::size_t>(next)] =
            colour_at(workspace, {extent.left + next % size.width * step, extent.top + next / size.width * step});
    }
}

} // namespace wend::editor
