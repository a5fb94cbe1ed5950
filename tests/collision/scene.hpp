#pragma once

#include <wend/base/random.hpp>
#include <wend/collision/sweep.hpp>
#include <wend/collision/terrain.hpp>

#include <gtest/gtest.h>

#include <ostream>

namespace wend {

inline void PrintTo(Fixed value, std::ostream* out) {
    *out << value.to_double();
}

inline void PrintTo(Vec2 point, std::ostream* out) {
    *out << point.x.to_double() << ',' << point.y.to_double();
}

inline void PrintTo(const Box& box, std::ostream* out) {
    *out << fmt::format("{},{} to {},{}", box.left.to_double(), box.top.to_double(), box.right.to_double(),
                        box.bottom.to_double());
}

} // namespace wend

namespace wend::test {

using Rows = std::vector<std::string>;

inline Box box_at(double x, double y, double width, double height) {
    return Box::at(Vec2::round(x, y), Vec2::round(width, height));
}

inline Value properties(std::string_view key, Value value) {
    Value table;
    table.set(key, std::move(value));
    return table;
}

inline MapObject wall(ShapeKind shape, double x, double y, double width, double height, double rotation = 0) {
    return {
        .class_name = "wall", .shape = shape, .x = x, .y = y, .width = width, .height = height, .rotation = rotation};
}

inline MapObject wall(ShapeKind shape, std::vector<MapPoint> points) {
    return {.class_name = "wall", .shape = shape, .points = std::move(points)};
}

/// `.` names no ground; `#` is a wall, `O` a pit, `~` water, `!` lava and `=` plain. `B` is solid by its shape, and
/// `F7LJ` are diagonal walls, solid in the corner that the letter draws. A space is no tile.
inline Cell cell_for(char letter) {
    constexpr std::string_view upright = " .#O~!=BF";
    constexpr auto slope = static_cast<std::uint32_t>(upright.size() - 1);
    if (const std::size_t flips = std::string_view("F7LJ").find(letter); flips != std::string_view::npos)
        return {slope | (flips % 2 == 1 ? Cell::flip_x : 0) | (flips >= 2 ? Cell::flip_y : 0)};
    return {static_cast<std::uint32_t>(upright.find(letter))};
}

inline Layer& add_layer(Map& map, const Rows& rows) {
    Layer& layer = map.layers.emplace_back();
    layer.name = fmt::format("layer {}", map.layers.size());
    layer.tile_size = map.tile_size;
    for (const TileIndex tile : TileRange{0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())})
        layer.cells.set(tile, cell_for(rows[tile.y][tile.x]));
    return layer;
}

inline Map map_of(const Rows& rows, std::vector<MapObject> objects = {}, int tile = 16) {
    Tileset tileset{.name = "set", .tile_size = {tile, tile}};
    int id = 1;
    for (const char* ground : {"wall", "pit", "water", "lava", "plain"})
        tileset.tiles[id++].properties = properties("ground", ground);
    const double side = tile;
    tileset.tiles[id++].shapes = {wall(ShapeKind::rectangle, 0, 0, side, side)};
    tileset.tiles[id].shapes = {wall(ShapeKind::polygon, {{0, 0}, {side, 0}, {0, side}})};

    Map map{.path = "room.tmx", .tile_size = {tile, tile}};
    map.extent = {0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    map.tilesets = {{1, std::make_shared<Tileset>(std::move(tileset))}};
    add_layer(map, rows);
    map.layers.push_back({.kind = LayerKind::objects, .objects = std::move(objects)});
    return map;
}

inline Rows open_rows(std::size_t width, std::size_t height) {
    return {height, std::string(width, '.')};
}

/// A room strewn with tiles drawn from `letters`, and with walls of every shape.
inline Map random_map(Random& random, std::string_view letters, int shapes) {
    Rows rows = open_rows(14, 14);
    for (std::string& row : rows) {
        for (char& letter : row)
            letter = random.between(0, 5) == 0 ? letters[random.between<std::size_t>(0, letters.size() - 1)] : '.';
    }
    const auto up_to = [&](double most) { return random.fraction() * most; };
    std::vector<MapObject> objects;
    for (int count = 0; count < shapes; ++count) {
        constexpr std::array kinds{ShapeKind::rectangle, ShapeKind::ellipse, ShapeKind::capsule, ShapeKind::polygon,
                                   ShapeKind::polyline};
        MapObject object{.class_name = "wall",
                         .shape = kinds[count % kinds.size()],
                         .x = up_to(224),
                         .y = up_to(224),
                         .width = up_to(40),
                         .height = up_to(40),
                         .rotation = up_to(1) < 0.5 ? 0 : up_to(360)};
        while (count % kinds.size() >= 3 && object.points.size() < 6)
            object.points.push_back({up_to(50), up_to(50)});
        objects.push_back(object);
    }
    return map_of(rows, objects);
}

/// A terrain with its grounds, and solids that stand on it.
struct Scene {
    static constexpr std::uint32_t feet = 1, arrow = 2;

    explicit Scene(Map map) : terrain(std::move(map), grounds) {
        grounds.define({"water", feet});
        grounds.define({"lava", 0, true});
    }

    [[nodiscard]] std::vector<Obstacle> near(const Box& region, int floor = 0, std::uint32_t type = feet) const {
        std::vector<Obstacle> obstacles;
        terrain.add_obstacles(region, floor, type, obstacles);
        add_solids(region, obstacles);
        return obstacles;
    }
    void add_solids(const Box& region, std::vector<Obstacle>& out) const {
        for (std::uint32_t owner = 0; owner < solids.size(); ++owner) {
            if (touches(region, solids[owner]))
                out.push_back({.bounds = solids[owner], .owner = owner});
        }
    }
    [[nodiscard]] bool fits(const Box& box, int floor = 0) const { return is_free(box, near(box, floor)); }
    [[nodiscard]] bool is_solid_at(double x, double y) const { return !fits(box_at(x - 0.05, y - 0.05, 0.1, 0.1)); }

    /// Walks a box for one tick.
    Move step(Box& box, Vec2 delta, Fixed cornering = {}, int floor = 0) const {
        const Move move = walk(box, delta, cornering, near(reach_of(box, delta, cornering), floor));
        box = box.moved(move.moved);
        return move;
    }

    Grounds grounds;
    Terrain terrain;
    std::vector<Box> solids;
};

} // namespace wend::test
