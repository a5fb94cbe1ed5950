#pragma once

#include <wend/script/scripts.hpp>

namespace wend {

/// What it takes to make an entity again: its prefab's name, and the fields that its map object gave it.
struct Origin {
    std::string prefab;
    Value fields;
};

/// Its `save_id`; by default its map and object id, such as "maps/cave.tmx:12". "" where it has neither.
[[nodiscard]] std::string save_id_of(Entity entity);

/// A tile as scripts and saves write it: `{ tileset =, id = }` and any flips. Nil for an empty cell.
[[nodiscard]] Value tile_value(const Map& map, Cell cell);
/// Throws an Error for a tile that the map's tilesets lack.
[[nodiscard]] Cell cell_of(const Map& map, const Value& tile);

/// What outlasts a visit to an area. It is plain data, which a save holds as it is; the entities' `saved` tables are in
/// the Lua store "wend.entities", by the same ids.
struct Persistence {
    /// By save id: `destroyed`; or `map`, `x`, `y` and `floor`, with its origin's `prefab` and `fields`.
    Value entities = Value::Table{};
    /// By map: `layers`, a switch by name; and `tiles`, each `{ layer, column, row, tile }` under a key made of those.
    Value areas = Value::Table{};

    void note_destroyed(Entity entity);
    /// Notes where an entity is, if it keeps its place.
    void note_place(Entity entity, const std::string& map);
    void note_tile(const Map& map, const Layer& layer, TileIndex index, bool persists);
    void note_layer(const Map& map, const Layer& layer, bool persists);

    /// Makes the noted changes to a fresh copy of a map. One that no longer fits the map is a warning.
    void restore(Map& map, Log& log) const;
};

/// Declares the fields `persistent`, `keeps_place`, `save_id` and `saved`.
void declare_persistence(Scripts& scripts);

} // namespace wend
