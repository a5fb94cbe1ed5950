#include "scene.hpp"

#include <wend/collision/free_place.hpp>

#include <support/error_of.hpp>

namespace wend::test {
namespace {

std::string ground_under(const Scene& scene, const Box& box, int floor = 0) {
    const std::optional<GroundId> ground = scene.terrain.common_ground(box, floor);
    return ground ? scene.grounds[*ground].name : "mixed";
}

std::string ground_at(const Scene& scene, TileIndex tile, int floor = 0) {
    return scene.grounds[scene.terrain.ground_at(tile, floor)].name;
}

TEST(Grounds, AreAddedOrReplacedByNameUpToTheLimit) {
    Grounds grounds;
    EXPECT_EQ(grounds.define({"wall"}), Grounds::wall);
    EXPECT_TRUE(grounds.stops(Grounds::wall, 0));
    EXPECT_FALSE(grounds.find("ice"));
    EXPECT_EQ(grounds.id_of("ice"), 3);
    EXPECT_EQ(grounds.names(), (std::vector<std::string>{"plain", "wall", "pit", "ice"}));
    while (grounds.size() < 255)
        grounds.id_of(std::to_string(grounds.size()));
    EXPECT_EQ(error_of([&] { return grounds.id_of("mud"); }),
              "no room for the ground \"mud\": a game can have 255 grounds");
}

TEST(Terrain, TheTopmostTileThatNamesAGroundDecidesOnEachFloor) {
    Map map = map_of({"OOOO"});
    add_layer(map, {".=  "}).visible = false;
    add_layer(map, {"  .#"}).properties = properties("ground", "ice");
    add_layer(map, {"#   "}).properties = properties("floor", 1);
    add_layer(map, {"####"}).enabled = false;
    const Scene scene(map);
    EXPECT_EQ(ground_at(scene, {0, 0}), "pit");
    EXPECT_EQ(ground_at(scene, {1, 0}), "plain");
    EXPECT_EQ(ground_at(scene, {2, 0}), "ice");
    EXPECT_EQ(ground_at(scene, {3, 0}), "wall");
    EXPECT_EQ(ground_at(scene, {0, 0}, 1), "wall");
    EXPECT_EQ(ground_at(scene, {3, 0}, 1), "plain");
}

TEST(Terrain, AdoptedTilesReplaceTheTilesetsProperties) {
    Map map = map_of({".#"});
    map.layers[0].tile_properties = {{1, properties("ground", "pit")}, {2, Value()}};
    const Scene scene(map);
    EXPECT_EQ(ground_at(scene, {0, 0}), "pit");
    EXPECT_EQ(ground_at(scene, {1, 0}), "plain");
}

TEST(Terrain, ABodyHasACommonGroundOverLikeOrOnlyUnsafeTiles) {
    const Scene scene(map_of({"..OO!"}));
    EXPECT_EQ(ground_under(scene, box_at(20, 4, 12, 8)), "plain");
    EXPECT_EQ(ground_under(scene, box_at(21, 4, 12, 8)), "mixed");
    EXPECT_EQ(ground_under(scene, box_at(40, 4, 12, 8)), "pit");
    EXPECT_EQ(ground_under(scene, box_at(57, 4, 12, 8)), "pit");
    EXPECT_EQ(ground_under(scene, box_at(59, 4, 12, 8)), "lava");
    EXPECT_EQ(ground_under(scene, box_at(32, 0, 0, 0)), "pit");
    EXPECT_TRUE(scene.terrain.is_safe(box_at(20, 4, 12, 8), 0));
    EXPECT_FALSE(scene.terrain.is_safe(box_at(21, 4, 12, 8), 0));
    EXPECT_FALSE(scene.terrain.is_unsafe(box_at(21, 4, 12, 8), 0));
    EXPECT_TRUE(scene.terrain.is_unsafe(box_at(59, 4, 12, 8), 0));
}

TEST(Terrain, WaterStopsFeetButNotArrows) {
    const Scene scene(map_of({"...", ".~.", "..."}));
    EXPECT_EQ(scene.near(box_at(20, 20, 4, 4), 0, Scene::feet).size(), 1U);
    EXPECT_EQ(scene.near(box_at(20, 20, 4, 4), 0, Scene::arrow).size(), 0U);
}

TEST(Terrain, ALayerKeepsItsOwnGridAndOffset) {
    Map map = map_of(open_rows(6, 2));
    add_layer(map, {" #"}).tile_size = {8, 8};
    add_layer(map, {" #"}).tile_size = {32, 32};
    add_layer(map, {"    #"}).offset = {12, 0};
    Scene scene(map);
    for (const double x : {8.5, 15.5, 32.5, 63.5, 76.5, 91.5})
        EXPECT_TRUE(scene.is_solid_at(x, 4)) << x;
    for (const double x : {7.5, 16.5, 31.5, 64.5, 75.5, 92.5})
        EXPECT_FALSE(scene.is_solid_at(x, 4)) << x;
    scene.terrain.set_cell(2, {9, 3}, cell_for('#'));
    EXPECT_TRUE(scene.is_solid_at(73, 25));
    EXPECT_FALSE(scene.is_solid_at(73, 23));
}

TEST(Terrain, FollowsChangedCellsAndSwitchedLayers) {
    Map map = map_of({"O..."}, {wall(ShapeKind::rectangle, 48, 0, 16, 16)});
    add_layer(map, {"#B  "});
    Scene scene(map);
    scene.terrain.set_cell(2, {0, 0}, {});
    scene.terrain.set_cell(2, {2, 0}, cell_for('#'));
    EXPECT_EQ(ground_at(scene, {0, 0}), "pit");
    EXPECT_EQ(scene.terrain.map().layers[2].cells.at({2, 0}), cell_for('#'));
    for (const bool enabled : {false, true}) {
        scene.terrain.set_layer_enabled(1, enabled);
        scene.terrain.set_layer_enabled(2, enabled);
        for (const double x : {24, 40, 56})
            EXPECT_EQ(scene.is_solid_at(x, 8), enabled) << x;
    }
    EXPECT_EQ(scene.terrain.revision(), 6U);
    EXPECT_EQ(error_of([&] { scene.terrain.set_cell(0, {4, 0}, {}); }), "tile 4,0 is outside the map");
}

TEST(Terrain, NamesThePlaceOfAPropertyOfTheWrongType) {
    Map map = map_of({".."}, {wall(ShapeKind::rectangle, 0, 0, 4, 4)});
    const auto error = [&] { return error_of([&] { Scene scene(map); }); };
    map.layers[1].objects[0].id = 7;
    map.layers[1].objects[0].properties = properties("floor", "top");
    EXPECT_EQ(error(), "room.tmx: object 7: floor must be a whole number, got \"top\"");
    map.layers[0].line = 3;
    map.layers[0].tile_properties[1] = properties("ground", 4);
    EXPECT_EQ(error(), "room.tmx:3: layer \"layer 1\" at 0,0: tile 0 of \"set\": ground must be a string, got 4");
    map.layers[0].properties = properties("ground", true);
    EXPECT_EQ(error(), "room.tmx:3: layer \"layer 1\": ground must be a string, got true");
}

/// A room with one tile, 16 × 32, whose only shape is a dot 3 px from its left and 5 from its top.
Map map_with_a_lopsided_tile(Point offset = {}) {
    Map map = map_of(Rows(8, std::string(8, ' ')));
    Tileset tileset{.tile_size = {16, 32}, .offset = offset};
    tileset.tiles[0].shapes = {wall(ShapeKind::rectangle, 2, 4, 2, 2)};
    map.tilesets = {{1, std::make_shared<Tileset>(tileset)}};
    return map;
}

Vec2 place_of_the_dot(const Map& map) {
    const Scene scene(map);
    const std::vector<Obstacle> all = scene.near(map.bounds().grown(-1_px));
    EXPECT_EQ(all.size(), 1U);
    EXPECT_EQ(scene.near(Box::at(all.at(0).bounds.corner(), {})).size(), 1U);
    return all.at(0).bounds.centre();
}

TEST(TileShapes, TurnWithTheTileAndFlipDiagonallyFirst) {
    constexpr std::array<Point, 8> wanted{
        {{35, 37}, {37, 51}, {35, 59}, {37, 61}, {45, 37}, {59, 51}, {45, 59}, {59, 61}}};
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        Map map = map_with_a_lopsided_tile();
        map.layers[0].cells.set({2, 3}, {1U | flips << 29U});
        EXPECT_EQ(place_of_the_dot(map), Vec2::pixels(wanted[flips].x, wanted[flips].y)) << flips;
    }
}

TEST(TileShapes, FollowTilesetAndLayerOffsets) {
    Map map = map_with_a_lopsided_tile({40, -7});
    map.layers[0].cells.set({2, 3}, {1});
    map.layers[0].offset = {1, 50};
    EXPECT_EQ(place_of_the_dot(map), Vec2::pixels(76, 80));
}

TEST(TileShapes, OfATileObjectAreScaledFlippedAndTurnedUnlessItHasAClass) {
    Map map = map_with_a_lopsided_tile();
    MapObject& object = map.layers[1].objects.emplace_back(MapObject{
        .shape = ShapeKind::tile, .x = 20, .y = 70, .width = 32, .height = 64, .anchor = {0, 1}, .tile = {1}});
    EXPECT_EQ(place_of_the_dot(map), Vec2::pixels(26, 16));
    object.tile.bits |= Cell::flip_x;
    EXPECT_EQ(place_of_the_dot(map), Vec2::pixels(46, 16));
    object.rotation = 90;
    EXPECT_EQ(place_of_the_dot(map), Vec2::pixels(74, 96));
    object.class_name = "tree";
    EXPECT_FALSE(Scene(map).is_solid_at(74, 96));
}

TEST(WallObjects, HaveTheShapeThatIsDrawn) {
    const auto is_solid = [](const MapObject& object, double x, double y) {
        return Scene(map_of(open_rows(10, 10), {object})).is_solid_at(x, y);
    };
    EXPECT_TRUE(is_solid(wall(ShapeKind::rectangle, 50, 50, 40, 10, 45), 70, 75));
    EXPECT_FALSE(is_solid(wall(ShapeKind::rectangle, 50, 50, 40, 10, 45), 75, 55));
    EXPECT_TRUE(is_solid(wall(ShapeKind::ellipse, 0, 0, 100, 100), 15, 15));
    EXPECT_FALSE(is_solid(wall(ShapeKind::ellipse, 0, 0, 100, 100), 14.5, 14.5));
    EXPECT_TRUE(is_solid(wall(ShapeKind::capsule, 0, 10, 100, 20), 11, 10.5));
    EXPECT_FALSE(is_solid(wall(ShapeKind::capsule, 0, 10, 100, 20), 2, 12));
    EXPECT_TRUE(is_solid(wall(ShapeKind::polyline, {{10, 10}, {50, 50}, {10, 90}}), 30, 30));
    EXPECT_FALSE(is_solid(wall(ShapeKind::polyline, {{10, 10}, {50, 50}, {10, 90}}), 20, 50));
    EXPECT_FALSE(is_solid(wall(ShapeKind::point, 20, 20, 0, 0), 20, 20));
}

TEST(WallObjects, ARingWhoseEndsOverlapKeepsItsHole) {
    const Scene scene(map_of(open_rows(10, 10), {wall(ShapeKind::polygon, {{10, 10},
                                                                           {150, 10},
                                                                           {150, 150},
                                                                           {10, 150},
                                                                           {12, 5},
                                                                           {30, 5},
                                                                           {30, 130},
                                                                           {130, 130},
                                                                           {130, 30},
                                                                           {8, 30}})}));
    EXPECT_FALSE(scene.is_solid_at(80, 80));
    EXPECT_TRUE(scene.is_solid_at(20, 20));
    EXPECT_TRUE(scene.is_solid_at(140, 80));
}

TEST(WallObjects, APolygonFillsAllThatItEnclosesAndNothingOutside) {
    Random random{3};
    for (int round = 0; round < 150; ++round) {
        // Odd rounds are tangles on a coarse grid, with points in line and repeated; even ones are stars.
        std::vector<MapPoint> points(random.between(3U, round % 2 == 1 ? 12U : 30U));
        for (std::size_t index = 0; index < points.size(); ++index) {
            const double angle = (round % 4 - 1) * 6.283 * index / points.size();
            const double radius = random.between(10, 70);
            points[index] = round % 2 == 1 ? MapPoint{random.between(1, 5) * 25.0, random.between(1, 5) * 25.0}
                                           : MapPoint{80 + radius * std::cos(angle), 80 + radius * std::sin(angle)};
        }
        const Scene scene(map_of(open_rows(10, 10), {wall(ShapeKind::polygon, points)}));
        for (int probe = 0; probe < 60; ++probe) {
            const double x = 1 + random.fraction() * 158, y = 1 + random.fraction() * 158;
            int winding = 0;
            bool is_near_an_edge = false;
            MapPoint from = points.back();
            for (const MapPoint to : points) {
                const double side = (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
                is_near_an_edge = is_near_an_edge || std::abs(side) < 0.2 * std::hypot(to.x - from.x, to.y - from.y);
                if ((from.y > y) != (to.y > y) && (side > 0) == (to.y > from.y))
                    winding += side > 0 ? 1 : -1;
                from = to;
            }
            if (!is_near_an_edge) {
                ASSERT_EQ(scene.is_solid_at(x, y), winding != 0) << "round " << round << " at " << x << ',' << y;
            }
        }
    }
}

std::optional<Vec2> offset_for(const Scene& scene, const Box& box, const std::function<bool(const Box&)>& accept = {}) {
    return nearest_free_offset(scene.terrain, box, 0, Scene::feet, accept);
}

TEST(FreePlace, IsTheSmallestNudge) {
    const Scene scene(map_of({"....", ".#.J", "...."}));
    EXPECT_EQ(offset_for(scene, box_at(2, 2, 12, 8)), Vec2{});
    EXPECT_EQ(offset_for(scene, box_at(6.5, 20, 12, 8)), Vec2::round(-2.5, 0));
    EXPECT_EQ(offset_for(scene, box_at(-500, -3, 12, 8)), Vec2::pixels(500, 3));
    EXPECT_NEAR(offset_for(scene, box_at(45, 17, 12, 8)).value().length().to_double(), 1.414, 0.02);
}

TEST(FreePlace, IsFlushWithWhatIsRefused) {
    const auto is_clear = [](const Box& box) { return !box.overlaps(box_at(21.5, 0, 20, 64)); };
    EXPECT_EQ(offset_for(Scene(map_of(open_rows(4, 4))), box_at(11, 20, 12, 8), is_clear), Vec2::round(-1.5, 0));
}

TEST(FreePlace, IsSoughtOverTheWholeMap) {
    Rows rows(40, std::string(60, '#'));
    rows[37].replace(55, 2, "..");
    rows[38].replace(55, 2, "..");
    const Scene scene(map_of(rows));
    EXPECT_EQ(offset_for(scene, box_at(0, 0, 32, 24)), Vec2::pixels(55 * 16, 37 * 16));
    EXPECT_EQ(offset_for(scene, box_at(0, 0, 33, 24)), std::nullopt);
}

} // namespace
} // namespace wend::test
