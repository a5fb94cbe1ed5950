#include <wend/game/areas/adoption.hpp>

#include <wend/base/limits.hpp>

#include <utility>

namespace wend {
namespace {

/// Hides the game from scripts for as long as it lives.
class Blindfold {
public:
    explicit Blindfold(Scripts& of_scripts) : scripts(of_scripts) {
        lua_pushnil(scripts.lua());
        lua_setglobal(scripts.lua(), "wend");
        scripts.sandbox.set_random(nullptr);
    }
    Blindfold(const Blindfold&) = delete;
    Blindfold& operator=(const Blindfold&) = delete;
    ~Blindfold() {
        Api::push_table(scripts.lua(), "wend");
        lua_setglobal(scripts.lua(), "wend");
        scripts.sandbox.set_random(&scripts.world.random);
    }

private:
    Scripts& scripts;
};

/// Gives a hook a plain table, and returns the table as the hook left it.
Value pass_through(Scripts& scripts, const Value& hook, Value::Table table, const Value& properties) {
    lua_State* lua = scripts.lua();
    const StackGuard guard(lua);
    table["properties"] = properties.or_else(Value::Table{});
    push_value(lua, table);
    push_value(lua, hook);
    lua_pushvalue(lua, -2);
    scripts.sandbox.call(1, 0);
    Value result = read_value(lua, -1);
    (void)result["properties"].as_table("properties");
    return result;
}

void adopt_layer(Scripts& scripts, const Value& hook, Layer& layer) {
    const Value result =
        pass_through(scripts, hook, {{"name", layer.name}, {"visible", layer.visible}}, layer.properties);
    layer.name = result["name"].as_string("name");
    layer.visible = result["visible"].or_else(false).as_bool("visible");
    layer.properties = result["properties"];
}

void adopt_tiles(Scripts& scripts, const Value& hook, const Map& map, Layer& layer) {
    std::set<std::uint32_t> gids;
    layer.cells.each_chunk([&](TileRange, const auto& chunk) {
        Cell last;
        for (const Cell cell : chunk) {
            if (cell != std::exchange(last, cell) && !cell.empty())
                gids.insert(cell.gid());
        }
    });
    for (const std::uint32_t gid : gids) {
        const TileRef tile = map.resolve({gid});
        const Value::Table table = {{"layer", layer.name}, {"tileset", tile.tileset->name}, {"id", tile.id}};
        const Value result = pass_through(scripts, hook, table, map.tile_properties(layer, {gid}));
        layer.tile_properties[gid] = result["properties"];
    }
}

void adopt_object(Scripts& scripts, const Value& hook, MapObject& object) {
    const std::array numbers = {std::pair("x", &object.x), std::pair("y", &object.y), std::pair("width", &object.width),
                                std::pair("height", &object.height)};
    Value::Table table = {{"name", object.name}, {"class", object.class_name}};
    for (const auto& [key, number] : numbers)
        table[key] = *number;
    const Value result = pass_through(scripts, hook, table, object.properties);
    object.name = result["name"].or_else("").as_string("name");
    object.class_name = result["class"].or_else("").as_string("class");
    object.properties = result["properties"];
    for (const auto& [key, number] : numbers)
        *number = result[key].as_number(key, -limits::coordinate, limits::coordinate);
}

} // namespace

void adopt(Scripts& scripts, const Value& hooks, Map& map) {
    const Blindfold blindfold(scripts);
    for (Layer& layer : map.layers) {
        Place place{map.path, layer.line};
        try {
            if (!hooks["layer"].is_nil())
                adopt_layer(scripts, hooks["layer"], layer);
            if (!hooks["tile"].is_nil())
                adopt_tiles(scripts, hooks["tile"], map, layer);
            for (MapObject& object : layer.objects) {
                place = map.place_of(object);
                if (!hooks["object"].is_nil())
                    adopt_object(scripts, hooks["object"], object);
            }
        } catch (const Error& error) {
            fail_at(error.place.file.empty() ? Place{"game.lua"} : error.place, "{} (adopting {})", error.cause,
                    place.to_string());
        }
    }
}

} // namespace wend
