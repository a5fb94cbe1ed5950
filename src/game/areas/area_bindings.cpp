#include <wend/game/areas/area_bindings.hpp>

#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/game/progress/population.hpp>
#include <wend/script/bindings/bindings.hpp>
#include <wend/world/placement.hpp>

namespace wend {
namespace {

std::size_t tile_layer_named(const Map& map, const std::string& name) {
    std::vector<std::string> names;
    for (std::size_t number = 0; number < map.layers.size(); ++number) {
        if (map.layers[number].kind != LayerKind::tiles)
            continue;
        if (map.layers[number].name == name)
            return number;
        names.push_back(map.layers[number].name);
    }
    fail_unknown("tile layer", name, names);
}

TileIndex tile_under(const Layer& layer, Vec2 point) {
    const Vec2 local = point - Vec2::round(layer.offset.x, layer.offset.y);
    return {floor_divide(local.x.floor(), layer.tile_size.width),
            floor_divide(local.y.floor(), layer.tile_size.height)};
}

bool goes_by(const Layer& layer, const std::string& name) {
    return layer.name == name || std::count(layer.groups.begin(), layer.groups.end(), name) > 0;
}

/// The layers with that name, or in a group with that name.
std::vector<std::size_t> layers_named(const Map& map, const std::string& name) {
    std::vector<std::size_t> found;
    std::set<std::string> names;
    for (std::size_t number = 0; number < map.layers.size(); ++number) {
        const Layer& layer = map.layers[number];
        if (goes_by(layer, name))
            found.push_back(number);
        names.insert(layer.name);
    }
    if (found.empty())
        fail_unknown("layer", name, names);
    return found;
}

Value object_value(const Layer& layer, const MapObject& object) {
    const Box bounds = bounds_of(layer, object);
    Value value = to_value(bounds.centre());
    value.merge(Value::Table{{"name", object.name},
                             {"class", object.class_name},
                             {"width", bounds.width().to_double()},
                             {"height", bounds.height().to_double()},
                             {"floor", floor_of(layer, object)},
                             {"properties", object.properties.or_else(Value::Table{})}});
    value.set("points", points_in_map(layer, object));
    return value;
}

/// Frees the bodies that a change to the map has put inside a wall.
void free_the_walled_in(const Call& call, World& world) {
    for (const Entity body : world.with<Collider, Footing>()) {
        call.spend(4);
        if (!body.has<Jump>() && !body.has<Parent>() && is_in_wall(world, body))
            move_to_free_place(world, body);
    }
}

void bind_changes(Api& api, World& world, MapChanges& changes) {
    api.function("wend.area.tile(layer: string, x: number, y: number): Tile?",
                 "The tile at a place, in pixels, on a layer.", [&](Call& call) {
                     const Layer& layer = world.map().layers[tile_layer_named(world.map(), call.text(1))];
                     const Cell cell = layer.cells.at(tile_under(layer, call.vector(2)));
                     Value tile = tile_value(world.map(), cell);
                     if (!tile.is_nil())
                         tile.set("properties", world.map().tile_properties(layer, cell).or_else(Value::Table{}));
                     call.give(tile);
                 });
    api.function(
        "wend.area.set_tile(layer: string, x: number, y: number, tile?: Tile, options?: {persistent: boolean?})",
        "Replaces or, for nil, removes that tile. Walls, grounds and paths follow.", [&](Call& call) {
            const std::size_t number = tile_layer_named(world.map(), call.text(1));
            const Layer& layer = world.map().layers[number];
            const TileIndex index = tile_under(layer, call.vector(2));
            const bool persists = flag_in(call.options(5, {"persistent"}), "persistent");
            if (!TileRange::under(world.map().bounds(), layer.tile_size).contains(index))
                fail("{}, {} is outside the map", call.pixels(2).to_double(), call.pixels(3).to_double());
            world.terrain->set_cell(number, index, cell_of(world.map(), call.value(4)));
            changes.note_tile(world.map(), layer, index, persists);
            free_the_walled_in(call, world);
        });
    api.function("wend.area.set_layer(name: string, on: boolean, options?: {persistent: boolean?})",
                 "Switches a layer or a group: off, it is neither drawn nor felt; on, it is both.", [&](Call& call) {
                     const bool persists = flag_in(call.options(3, {"persistent"}), "persistent");
                     for (const std::size_t number : layers_named(world.map(), call.text(1))) {
                         const bool was_on = world.map().layers[number].enabled;
                         const TileRange extent = world.map().extent;
                         call.spend(was_on == call.flag(2)
                                        ? 0
                                        : static_cast<std::size_t>(extent.width() * extent.height()) / 16);
                         world.terrain->set_layer_enabled(number, call.flag(2));
                         if (call.flag(2))
                             world.terrain->set_layer_visible(number, true);
                         changes.note_layer(world.map(), world.map().layers[number], was_on, persists);
                     }
                     free_the_walled_in(call, world);
                 });
    api.function("wend.area.layer(name: string): boolean", "Whether the map has that layer or group, and it is on.",
                 [&](Call& call) {
                     const std::string name = call.text(1);
                     const auto is_on = [&](const Layer& layer) { return layer.enabled && goes_by(layer, name); };
                     call.give(std::any_of(world.map().layers.begin(), world.map().layers.end(), is_on));
                 });
}

void bind_facts(Api& api, World& world) {
    api.property("wend.area.map: string", "This map's path, from the game's folder.",
                 [&] { return Value(world.map().path); });
    api.property("wend.area.properties: table", "A copy of the map's own properties.",
                 [&] { return world.map().properties.or_else(Value::Table{}); });
    api.property("wend.area.width: integer", "In pixels.", [&] { return Value(world.map().bounds().width().floor()); });
    api.property("wend.area.height: integer", "In pixels.",
                 [&] { return Value(world.map().bounds().height().floor()); });
    api.property("wend.area.tile_width: integer", "In pixels.", [&] { return Value(world.map().tile_size.width); });
    api.property("wend.area.tile_height: integer", "In pixels.", [&] { return Value(world.map().tile_size.height); });
    api.function("wend.area.file(relative: string): File",
                 "The path from the game's folder of a file that this map names.",
                 [&](Call& call) { call.give(path_beside(world.map().path, call.text(1))); });
    api.function("wend.area.ground(x: number, y: number, floor?: integer): string", "The ground at a place.",
                 [&](Call& call) {
                     const TileIndex tile = world.map().tile_at(call.vector(1));
                     call.give(world.grounds[world.terrain->ground_at(tile, call.has(3) ? call.integer(3) : 0)].name);
                 });
    api.function("wend.area.object(name: string): MapObject?", "The map's object of that name, entity or not.",
                 [&](Call& call) {
                     const std::string name = call.text(1);
                     for (const Layer& layer : world.map().layers) {
                         for (const MapObject& object : layer.objects) {
                             if (object.name == name)
                                 return call.give(object_value(layer, object));
                         }
                     }
                     call.give(Value());
                 });
}

} // namespace

void bind_area(Scripts& scripts, Areas& areas) {
    World& world = scripts.world;
    bind_facts(scripts.api, world);
    bind_changes(scripts.api, world, areas.changes);
    scripts.api.function(
        "wend.warp(map?: File, to?: string|Vector, options?: {facing: Direction?, floor: integer?}): boolean",
        "Takes the party to a place, in this map for nil. It waits, and gives whether the party arrived.",
        [&](Call& call) {
            const Value options = call.options(3, {"facing", "floor"});
            Destination destination =
                destination_in(call.has(1) ? path_inside(call.text(1)) : world.map().path, call.value(2));
            destination.floor = floor_in(options);
            if (!options["facing"].is_nil())
                destination.facing = direction_named(options["facing"].as_string("facing"));
            if (world.warp_request)
                fail("the party is about to take another warp");
            scripts.activities.take_stage(Sandbox::caller(call.lua));
            world.warp_request = {destination, Sandbox::caller(call.lua), {}, scripts.tasks.current()};
            call.yields = scripts.tasks.can_wait(call.lua);
            if (call.yields)
                scripts.tasks.wait_for(call.lua, "_warp_asked", {});
        });
}

} // namespace wend
