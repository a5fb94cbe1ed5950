#include <wend/formats/ldtk/level_draft.hpp>

namespace wend::ldtk {

std::uint32_t LevelDraft::add_tileset(Tileset tileset) {
    const std::uint32_t first_gid = next_gid;
    next_gid += static_cast<std::uint32_t>(std::max(tileset.tile_count, 1));
    if (next_gid > Cell::gid_mask)
        fail_at({map.path}, "the level's tilesets have more than {} tiles", Cell::gid_mask);
    tileset.path = project.root().file();
    map.tilesets.push_back({first_gid, std::make_shared<Tileset>(std::move(tileset))});
    return first_gid;
}

Cell LevelDraft::cell_showing(const ImageSource& image, Rect part, std::optional<MapPoint> fit) {
    const MapPoint shares = fit.value_or(MapPoint{});
    Cell& cell = pictures[{image.path, part.x, part.y, part.width, part.height, fit.has_value(), shares.x, shares.y,
                           image.collage.get()}];
    if (cell.empty()) {
        Tileset tileset{.name = image.path,
                        .tile_size = {part.width, part.height},
                        .tile_count = 1,
                        .fits_grid = true,
                        .keeps_aspect = fit.has_value(),
                        .fit = shares};
        tileset.tiles[0] = {.image = image, .source = part};
        cell.bits = add_tileset(std::move(tileset));
    }
    return cell;
}

void LevelDraft::add_layer(Layer layer) {
    if (map.layers.size() == limits::layers)
        fail_at({map.path}, "the level needs more than the limit of {} layers, counting each tile in a stack",
                limits::layers);
    layer.cells.each_chunk([&](const TileRange& /*range*/, const auto& chunk) { cells += std::ssize(chunk); });
    if (cells > limits::cells)
        fail_at({map.path}, "the layers have more than the limit of {} cells in all", limits::cells);
    map.layers.push_back(std::move(layer));
}

} // namespace wend::ldtk
