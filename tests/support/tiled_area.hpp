#pragma once

#include <wend/map/map.hpp>

namespace wend::test {

/// Sixteen tiles in "tiles.png", four to a row.
inline Tileset sheet_of_tiles(Size tile_size = {16, 16}) {
    return {.tile_size = tile_size,
            .image = {"tiles.png", {tile_size.width * 4, tile_size.height * 4}},
            .columns = 4,
            .tile_count = 16};
}

/// A map of 16 px cells with no layers.
inline Map bare_area(int columns, int rows, Tileset tileset = sheet_of_tiles()) {
    return {.extent = {0, 0, columns, rows}, .tilesets = {{1, std::make_shared<Tileset>(std::move(tileset))}}};
}

/// Adds a layer with one tile in every cell.
inline Layer& cover(Map& map, std::uint32_t gid) {
    Layer& layer = map.layers.emplace_back(Layer{.tile_size = map.tile_size});
    for (const TileIndex tile : map.extent)
        layer.cells.set(tile, {gid});
    return layer;
}

/// Standing on its bottom left, as most do.
inline MapObject tile_object(std::uint32_t gid, double x, double y, double width = 16, double height = 16) {
    return {
        .shape = ShapeKind::tile, .x = x, .y = y, .width = width, .height = height, .anchor = {0, 1}, .tile = {gid}};
}

} // namespace wend::test
