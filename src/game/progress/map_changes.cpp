#include <wend/game/progress/map_changes.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/suggest.hpp>

namespace wend {
namespace {

constexpr std::array<std::pair<std::string_view, std::uint32_t>, 3> flips = {
    {{"flip_x", Cell::flip_x}, {"flip_y", Cell::flip_y}, {"flip_diagonal", Cell::flip_diagonal}}};

/// Sets `table[kind][key]` without copying the tables on the way.
void note(Value& table, std::string_view kind, std::string_view key, Value value) {
    if (value.is_nil() && table[kind][key].is_nil())
        return;
    Value entries = table[kind];
    table.set(kind, {});
    entries.set(key, std::move(value));
    table.set(kind, std::move(entries));
}

void note_in_map(Value& areas, const std::string& map, std::string_view kind, std::string_view key, Value value) {
    Value area = areas[map];
    areas.set(map, {});
    note(area, kind, key, std::move(value));
    areas.set(map, std::move(area));
}

/// Calls `set(layer's number, index, cell)` for each change that still fits the map.
template <class Set>
void change_tiles(const Map& map, const Value& changes, Log& log, Set set) {
    for (const auto& [key, change] : changes.as_table("tiles")) {
        try {
            const auto is_it = [&, &change = change](const Layer& layer) {
                return layer.kind == LayerKind::tiles && change["layer"] == layer.name;
            };
            const auto layer = std::find_if(map.layers.begin(), map.layers.end(), is_it);
            const TileIndex index{change["column"].as_int("column", -limits::coordinate, limits::coordinate),
                                  change["row"].as_int("row", -limits::coordinate, limits::coordinate)};
            if (layer == map.layers.end() || !TileRange::under(map.bounds(), layer->tile_size).contains(index))
                fail("the layer {} has no such tile now", change["layer"].describe());
            set(static_cast<std::size_t>(layer - map.layers.begin()), index, cell_of(map, change["tile"]));
        } catch (const Error& error) {
            log.warn({map.path}, "a saved change to a tile is passed over: " + error.cause);
        }
    }
}

} // namespace

Value tile_value(const Map& map, Cell cell) {
    const TileRef tile = map.resolve(cell);
    if (tile.tileset == nullptr)
        return {};
    Value value = Value::Table{{"tileset", tile.tileset->name}, {"id", tile.id}};
    for (const auto& [name, bit] : flips) {
        if (cell.has(bit))
            value.set(name, true);
    }
    return value;
}

Cell cell_of(const Map& map, const Value& tile) {
    if (tile.is_nil() || tile.is_false())
        return {};
    refuse_unknown_keys(tile, "key of a tile", {"tileset", "id", "flip_x", "flip_y", "flip_diagonal", "properties"});
    std::vector<std::string> names;
    names.reserve(map.tilesets.size());
    for (const MapTileset& each : map.tilesets)
        names.push_back(each.tileset->name);
    const MapTileset& holder = map.tilesets[index_of_name("tileset", tile["tileset"].as_string("tileset"), names)];
    const int id = tile["id"].as_int("id", 0, Cell::gid_mask);
    Cell cell{holder.first_gid + static_cast<std::uint32_t>(id)};
    if (holder.tileset->picture(id).image == nullptr || map.resolve(cell).tileset != holder.tileset.get())
        fail("the tileset \"{}\" has no tile {}", holder.tileset->name, id);
    for (const auto& [name, bit] : flips)
        cell.bits |= tile[name].or_else(false).as_bool(name) ? bit : 0;
    return cell;
}

void MapChanges::note_tile(const Map& map, const Layer& layer, TileIndex index, bool persists) {
    Value change = Value::Table{{"layer", layer.name}, {"column", index.x}, {"row", index.y}};
    change.set("tile", tile_value(map, layer.cells.at(index)));
    const std::string key = fmt::format("{},{},{}", index.x, index.y, layer.name);
    note_in_map(lasting, map.path, "tiles", key, persists ? change : Value());
    note(of_visit, "tiles", key, change);
}

void MapChanges::note_layer(const Map& map, const Layer& layer, bool was_on, bool persists) {
    note_in_map(lasting, map.path, "layers", layer.name, persists ? Value(layer.enabled) : Value());
    note(of_visit, "layers", layer.name, layer.enabled);
    note(of_visit, "entered_with", layer.name, of_visit["entered_with"][layer.name].or_else(was_on));
}

void MapChanges::prepare(Map& map, const Value& switches, Log& log) const {
    const Value& area = lasting[map.path];
    for (Layer& layer : map.layers) {
        if (const Value on = switches[layer.name].or_else(area["layers"][layer.name]); on.is_bool()) {
            layer.enabled = on.as_bool();
            layer.visible = layer.visible || (layer.enabled && area["layers"][layer.name] == on);
        }
    }
    change_tiles(map, area["tiles"], log,
                 [&](std::size_t layer, TileIndex index, Cell cell) { map.layers[layer].cells.set(index, cell); });
}

void MapChanges::resume(World& world, const Value& visit) {
    Terrain& terrain = *world.terrain;
    for (std::size_t number = 0; number < world.map().layers.size(); ++number) {
        if (const Value& on = visit["layers"][world.map().layers[number].name]; on.is_bool()) {
            terrain.set_layer_enabled(number, on.as_bool());
            if (on.as_bool())
                terrain.set_layer_visible(number, true);
        }
    }
    change_tiles(world.map(), visit["tiles"], world.log,
                 [&](std::size_t layer, TileIndex index, Cell cell) { terrain.set_cell(layer, index, cell); });
    for (const char* kind : {"tiles", "layers", "entered_with"}) {
        for (const auto& [key, change] : visit[kind].as_table(kind))
            note(of_visit, kind, key, change);
    }
}

} // namespace wend
