#include <wend/map/map.hpp>

namespace wend {
namespace {

int floor_in(const Value& properties, int fallback) {
    const Value& floor = properties["floor"];
    return floor.is_nil() ? fallback : floor.as_int("floor", -128, 127);
}

} // namespace

int Layer::floor() const {
    return floor_in(properties, 0);
}

bool Layer::is_above() const {
    const Value& above = properties["above"];
    return !above.is_nil() && above.as_bool("above");
}

Box Map::bounds() const {
    if (exact_size)
        return Box::at({}, Vec2::pixels(exact_size->width, exact_size->height));
    return box_of({extent.left, extent.top}).joined(box_of({extent.right - 1, extent.bottom - 1}));
}

Box Map::box_of(TileIndex tile) const {
    return Box::at(Vec2::pixels(tile.x * tile_size.width, tile.y * tile_size.height),
                   Vec2::pixels(tile_size.width, tile_size.height));
}

TileIndex Map::tile_at(Vec2 point) const {
    return {floor_divide(point.x.floor(), tile_size.width), floor_divide(point.y.floor(), tile_size.height)};
}

TileRef Map::resolve(Cell cell) const {
    const auto is_before = [](std::uint32_t gid, const MapTileset& each) { return gid < each.first_gid; };
    const auto next = std::upper_bound(tilesets.begin(), tilesets.end(), cell.gid(), is_before);
    if (cell.empty() || next == tilesets.begin())
        return {};
    const MapTileset& holder = *std::prev(next);
    return {holder.tileset.get(), static_cast<int>(cell.gid() - holder.first_gid)};
}

const Value& Map::tile_properties(const Layer& layer, Cell cell) const {
    static const Value none;
    if (const auto adopted = layer.tile_properties.find(cell.gid()); adopted != layer.tile_properties.end())
        return adopted->second;
    const TileRef ref = resolve(cell);
    const Tile* tile = ref.tileset != nullptr ? ref.tileset->tile(ref.id) : nullptr;
    return tile != nullptr ? tile->properties : none;
}

Box bounds_of(const Layer& layer, const MapObject& object) {
    std::optional<Box> bounds;
    for (const MapPoint point : object.outline()) {
        const Box dot = Box::at(Vec2::round(point.x + layer.offset.x, point.y + layer.offset.y), {});
        bounds = bounds ? bounds->joined(dot) : dot;
    }
    return bounds.value_or(Box{});
}

int floor_of(const Layer& layer, const MapObject& object) {
    return floor_in(object.properties, layer.floor());
}

} // namespace wend
