#include <wend/collision/terrain.hpp>

#include <numeric>
#include <utility>

// Building and changing a terrain. Its queries are in terrain_queries.cpp.

namespace wend {

Terrain::Terrain(Map map, Grounds& grounds) : source(std::move(map)), known_grounds(&grounds), bounds(source.bounds()) {
    for (std::size_t index = 0; index < source.layers.size(); ++index) {
        if (source.layers[index].kind == LayerKind::tiles)
            tile_layers.emplace_back(source, index, grounds);
        add_walls(index);
    }
    choose_grain();
    for (const FeltLayer& layer : tile_layers) {
        if (layer.names_grounds && &ground_cells(layer.floor) == &all_plain)
            paint_floor(layer.floor);
    }
}

void Terrain::add_walls(std::size_t layer_index) {
    const Layer& layer = source.layers[layer_index];
    const auto place = [&](MapPoint point) { return MapPoint{point.x + layer.offset.x, point.y + layer.offset.y}; };
    for (const MapObject& object : layer.objects) {
        const bool is_wall = object.class_name == "wall";
        std::vector<Piece> pieces;
        if (!object.tile.empty() && (is_wall || object.class_name.empty()))
            pieces = pieces_of_tile_object(source, layer, object);
        if (is_wall && pieces.empty())
            pieces = pieces_of_shape(object, place);
        try {
            for (Piece& piece : pieces) {
                wall_index.set(static_cast<std::uint32_t>(walls.size()), piece.bounds);
                walls.push_back({std::move(piece), layer_index, floor_of(layer, object)});
            }
        } catch (const Error& error) {
            throw error.placed(source.place_of(object));
        }
    }
}

void Terrain::choose_grain() {
    const auto refine = [](int& grain, int tile, int length) {
        if (const int finer = std::gcd(grain, length); finer * 8 >= tile)
            grain = finer;
    };
    grain_size = source.tile_size;
    for (const FeltLayer& layer : tile_layers) {
        if (layer.names_grounds) {
            refine(grain_size.width, source.tile_size.width, layer.tile_size.width);
            refine(grain_size.height, source.tile_size.height, layer.tile_size.height);
            refine(grain_size.width, source.tile_size.width, layer.offset.x.abs().nearest());
            refine(grain_size.height, source.tile_size.height, layer.offset.y.abs().nearest());
        }
    }
    all_cells = TileRange::under(bounds, grain_size);
}

ChunkGrid<GroundId>& Terrain::own_cells(int floor) {
    const auto found = std::find_if(floors.begin(), floors.end(), [&](const Floor& it) { return it.number == floor; });
    return found != floors.end() ? found->cells : floors.emplace_back(Floor{floor}).cells;
}

TileRange Terrain::cells_centred_in(const Box& box) const {
    const auto first_from = [](Fixed edge, int side) {
        return -floor_divide(side * Fixed::one / 2 - edge.raw, side * Fixed::one);
    };
    return TileRange{first_from(box.left, grain_size.width), first_from(box.top, grain_size.height),
                     first_from(box.right, grain_size.width), first_from(box.bottom, grain_size.height)}
        .clipped(all_cells);
}

void Terrain::paint_floor(int floor) {
    ChunkGrid<GroundId>& cells = own_cells(floor);
    cells = {};
    for (const FeltLayer& layer : tile_layers) {
        if (layer.floor != floor || !source.layers[layer.index].enabled)
            continue;
        layer.named.each_chunk([&](const TileRange& range, const ChunkGrid<std::uint8_t>::Chunk& names) {
            if (layer.tile_size == grain_size && layer.offset.is_zero()) {
                auto& chunk = cells.own_chunk_at({range.left, range.top});
                std::transform(names.begin(), names.end(), chunk.begin(), chunk.begin(),
                               [](std::uint8_t name, GroundId below) { return name != 0 ? name - 1 : below; });
                return;
            }
            each_set_tile(layer.named, range, [&](TileIndex tile, std::uint8_t name) {
                for (const TileIndex cell : cells_centred_in(layer.box_of(tile)))
                    cells.set(cell, static_cast<GroundId>(name - 1));
            });
        });
    }
}

void Terrain::set_cell(std::size_t layer, TileIndex tile, Cell cell) {
    const auto felt =
        std::find_if(tile_layers.begin(), tile_layers.end(), [&](const FeltLayer& it) { return it.index == layer; });
    if (felt == tile_layers.end())
        fail("layer \"{}\" is not a tile layer", source.layers.at(layer).name);
    if (!TileRange::under(bounds, felt->tile_size).contains(tile))
        fail("tile {},{} is outside the map", tile.x, tile.y);
    felt->set(source, tile, cell, *known_grounds);
    source.layers[layer].cells.set(tile, cell);
    ++changes;

    for (const TileIndex changed : cells_centred_in(felt->box_of(tile))) {
        GroundId topmost = Grounds::plain;
        for (const FeltLayer& each : tile_layers) {
            if (each.floor == felt->floor && source.layers[each.index].enabled)
                topmost = each.ground_at(box_of_cell(changed).centre()).value_or(topmost);
        }
        own_cells(felt->floor).set(changed, topmost);
    }
}

void Terrain::set_layer_enabled(std::size_t layer, bool enabled) {
    if (std::exchange(source.layers.at(layer).enabled, enabled) == enabled)
        return;
    ++changes;
    for (const FeltLayer& each : tile_layers) {
        if (each.index == layer && each.names_grounds)
            paint_floor(each.floor);
    }
}

void Terrain::set_layer_visible(std::size_t layer, bool visible) {
    if (std::exchange(source.layers.at(layer).visible, visible) != visible)
        ++changes;
}

} // namespace wend
