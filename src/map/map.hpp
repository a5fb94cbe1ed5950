#pragma once

#include <wend/base/error.hpp>
#include <wend/map/chunk_grid.hpp>
#include <wend/map/tileset.hpp>

#include <memory>

namespace wend {

enum class LayerKind : std::uint8_t { tiles, objects, image };

/// A layer with its groups folded in: their offsets add, their opacities, tints and parallax multiply, and it has their
/// properties under its own.
struct Layer {
    LayerKind kind = LayerKind::tiles;
    int id = 0;
    int line = 0; ///< In its file, where that is known.
    std::string name;
    std::vector<std::string> groups; ///< The names of those that hold it, outermost first.
    bool visible = true;             ///< As drawn. A hidden layer still has its grounds, walls and objects.
    bool enabled = true;             ///< A script can switch a layer off: then it is neither drawn nor felt.
    double opacity = 1;
    Color tint;
    Blend blend = Blend::normal; ///< Its own: a group has none.
    MapPoint offset;
    MapPoint parallax{1, 1};
    /// LDtk's parallax scaling: the layer is drawn at this scale, and its parallax is reckoned from the map's corner.
    std::optional<double> parallax_scale;
    Value properties;

    Size tile_size; ///< Of a tile layer's grid. The map's own, in a Tiled map.
    ChunkGrid<Cell> cells;
    /// The properties of this layer's tiles as a game's `adopt.tile` left them, by gid. They replace the tileset's.
    std::map<std::uint32_t, Value> tile_properties;

    std::vector<MapObject> objects;
    bool sorts_objects = true; ///< By their y; otherwise they are drawn in the file's order.

    ImageSource image;
    bool repeat_x = false, repeat_y = false;

    /// The property `floor`. Throws an Error where it is not a whole number from -128 to 127.
    [[nodiscard]] int floor() const;
    /// The property `above`: drawn over its floor's characters. Throws an Error where it is not true or false.
    [[nodiscard]] bool is_above() const;
};

struct MapTileset {
    std::uint32_t first_gid = 1;
    std::shared_ptr<const Tileset> tileset;
};

/// A tile, by its tileset and its id there.
struct TileRef {
    const Tileset* tileset = nullptr; ///< Null for an empty cell.
    int id = 0;
};

/// The order in which a layer's tiles are drawn, which shows where big tiles overlap.
enum class RenderOrder : std::uint8_t { right_down, right_up, left_down, left_up };

/// A map that touches another in a world.
struct Neighbour {
    std::string map;
    Box box; ///< In the other map's pixels. Its corner is this map's 0,0.

    bool operator==(const Neighbour&) const = default;
};

/// One area, whatever file it came from. Copies share tilesets and unchanged cells.
struct Map {
    std::string path;
    Size tile_size{16, 16};
    /// In an infinite map, the box round the 16 × 16 blocks that hold a tile.
    TileRange extent;
    /// In pixels, where the file gives it so: an LDtk level may end partway through its last tiles.
    std::optional<Size> exact_size;
    bool infinite = false;
    RenderOrder render_order = RenderOrder::right_down;
    std::optional<Color> background;
    MapPoint parallax_origin;
    Value properties;
    std::vector<MapTileset> tilesets; ///< By rising first gid.
    std::vector<Layer> layers;        ///< Bottom first.
    /// Those that its own file tells of. formats/neighbours.hpp finds them all.
    std::vector<Neighbour> neighbours;

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] Box box_of(TileIndex tile) const;
    [[nodiscard]] TileIndex tile_at(Vec2 point) const;
    /// The tiles under a box, clipped to the map.
    [[nodiscard]] TileRange tiles_in(const Box& box) const { return TileRange::under(box, tile_size).clipped(extent); }

    [[nodiscard]] TileRef resolve(Cell cell) const;
    /// The properties of a cell's tile on that layer.
    [[nodiscard]] const Value& tile_properties(const Layer& layer, Cell cell) const;

    [[nodiscard]] Place place_of(const MapObject& object) const { return {path, object.line, object.id, object.name}; }
};

/// The box round an object, in the map.
[[nodiscard]] Box bounds_of(const Layer& layer, const MapObject& object);

/// The object's property `floor`, or else its layer's.
[[nodiscard]] int floor_of(const Layer& layer, const MapObject& object);

} // namespace wend
