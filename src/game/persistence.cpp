#include <wend/game/persistence.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/suggest.hpp>
#include <wend/world/field_binding.hpp>

namespace wend {
namespace {

constexpr std::array<std::pair<std::string_view, std::uint32_t>, 3> flips = {
    {{"flip_x", Cell::flip_x}, {"flip_y", Cell::flip_y}, {"flip_diagonal", Cell::flip_diagonal}}};

bool is_persistent(Entity entity) {
    return entity.has<Persistent>() && entity.get<Persistent>().is_on && !save_id_of(entity).empty();
}

/// Sets `areas[map][kind][key]` without copying the tables on the way.
void note(Value& areas, const std::string& map, std::string_view kind, std::string_view key, Value value) {
    if (value.is_nil() && areas[map][kind][key].is_nil())
        return;
    Value area = areas[map];
    areas.set(map, {});
    Value entries = area[kind];
    area.set(kind, {});
    entries.set(key, std::move(value));
    area.set(kind, std::move(entries));
    areas.set(map, std::move(area));
}

void restore_tile(Map& map, const Value& change) {
    const auto is_it = [&](const Layer& layer) {
        return layer.kind == LayerKind::tiles && change["layer"] == layer.name;
    };
    const auto layer = std::find_if(map.layers.begin(), map.layers.end(), is_it);
    const TileIndex index{change["column"].as_int("column", -limits::coordinate, limits::coordinate),
                          change["row"].as_int("row", -limits::coordinate, limits::coordinate)};
    if (layer == map.layers.end() || !TileRange::under(map.bounds(), layer->tile_size).contains(index))
        fail("the layer {} has no such tile now", change["layer"].describe());
    layer->cells.set(index, cell_of(map, change["tile"]));
}

Value saved_table(Scripts& scripts, Entity entity) {
    if (!is_persistent(entity))
        fail("only an entity with `persistent = true`, from a map or with a `save_id`, has a `saved` table");
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    Scripts::push_store(lua, "wend.entities");
    luaL_getsubtable(lua, -1, save_id_of(entity).c_str());
    return scripts.references.hold(lua, -1);
}

} // namespace

std::string save_id_of(Entity entity) {
    if (entity.has<Persistent>() && !entity.get<Persistent>().save_id.empty())
        return entity.get<Persistent>().save_id;
    const auto* source = entity.find<Source>();
    return source != nullptr ? fmt::format("{}:{}", source->place.file, source->place.object) : "";
}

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

void Persistence::note_destroyed(Entity entity) {
    if (is_persistent(entity))
        entities.set(save_id_of(entity), Value::Table{{"destroyed", true}});
}

void Persistence::note_place(Entity entity, const std::string& map) {
    if (!is_persistent(entity) || !entity.get<Persistent>().keeps_place)
        return;
    const auto& position = entity.get<Position>();
    Value record = to_value(position.at);
    record.set("floor", position.floor);
    record.set("map", map);
    if (const auto* origin = entity.find<Origin>()) {
        record.set("prefab", origin->prefab);
        record.set("fields", origin->fields);
    }
    entities.set(save_id_of(entity), record);
}

void Persistence::note_tile(const Map& map, const Layer& layer, TileIndex index, bool persists) {
    Value change = Value::Table{{"layer", layer.name}, {"column", index.x}, {"row", index.y}};
    change.set("tile", tile_value(map, layer.cells.at(index)));
    note(areas, map.path, "tiles", fmt::format("{},{},{}", index.x, index.y, layer.name), persists ? change : Value());
}

void Persistence::note_layer(const Map& map, const Layer& layer, bool persists) {
    note(areas, map.path, "layers", layer.name, persists ? Value(layer.enabled) : Value());
}

void Persistence::restore(Map& map, Log& log) const {
    const Value& area = areas[map.path];
    for (Layer& layer : map.layers) {
        if (const Value& on = area["layers"][layer.name]; on.is_bool()) {
            layer.enabled = on.as_bool();
            layer.visible = layer.visible || layer.enabled;
        }
    }
    for (const auto& [key, change] : area["tiles"].as_table("tiles")) {
        try {
            restore_tile(map, change);
        } catch (const Error& error) {
            log.warn({map.path}, "a saved change to a tile is passed over: " + error.cause);
        }
    }
}

void declare_persistence(Scripts& scripts) {
    const auto own = [](const char* name, auto member, const char* description) {
        return field_at(
            name, [member](Entity entity) -> auto& { return entity.ensure<Persistent>().*member; }, description);
    };
    Field save_id = own("save_id", &Persistent::save_id, "What saves know it by; its map and object id by default.");
    save_id.get = [](World&, Entity entity) { return Value(save_id_of(entity)); };
    auto& fields = scripts.schema.entity.fields;
    fields.insert(
        fields.end(),
        {own("persistent", &Persistent::is_on, "It keeps its `saved` table, and stays destroyed, for good."),
         own("keeps_place", &Persistent::keeps_place, "A persistent entity stays where it was left, in any area."),
         save_id,
         {"saved", "table", "A persistent entity's own data, which saves keep.",
          [&](World&, Entity entity) { return saved_table(scripts, entity); }}});
}

} // namespace wend
