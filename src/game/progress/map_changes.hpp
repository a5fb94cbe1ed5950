#pragma once

#include <wend/world/world.hpp>

namespace wend {

/// A tile as scripts and saves write it: `{ tileset =, id = }` and any flips. Nil for an empty cell.
[[nodiscard]] Value tile_value(const Map& map, Cell cell);
/// Throws an Error for a tile that the map's tilesets lack.
[[nodiscard]] Cell cell_of(const Map& map, const Value& tile);

/// What scripts have done to tiles and layers. It is plain data, which a save holds as it is.
struct MapChanges {
    /// By map: `layers`, a switch by name; and `tiles`, each `{ layer, column, row, tile }` under a key made of those.
    Value lasting = Value::Table{};
    /// The same for the present map alone, with all that was done in this visit; and `entered_with`, the switches then.
    Value of_visit;

    void note_tile(const Map& map, const Layer& layer, TileIndex index, bool persists);
    void note_layer(const Map& map, const Layer& layer, bool was_on, bool persists);

    // A change that no longer fits the map is a warning.

    /// Makes the lasting changes to a fresh copy of a map, and then switches its layers so.
    void prepare(Map& map, const Value& switches, Log& log) const;
    /// Makes a visit's changes to the world's map.
    void resume(World& world, const Value& visit);
};

} // namespace wend
