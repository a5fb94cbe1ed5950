#include <wend/map/map.hpp>

#include <wend/base/random.hpp>

#include <support/error_of.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wend {
namespace {

using testing::ElementsAre;

TEST(ChunkGrid, HoldsWhatAPlainMapWould) {
    Random random{1};
    ChunkGrid<int> grid;
    std::map<std::pair<int, int>, int> plain;
    for (int count = 0; count < 500; ++count) {
        const TileIndex tile{random.between(-100, 100), random.between(-100, 100)};
        grid.set(tile, plain[{tile.x, tile.y}] = random.between(0, 3));
    }
    for (const TileIndex tile : TileRange{-120, -120, 120, 120}) {
        const auto found = plain.find({tile.x, tile.y});
        ASSERT_EQ(grid.at(tile), found == plain.end() ? 0 : found->second);
    }
}

TEST(ChunkGrid, CopiesShareAChunkUntilOneChangesIt) {
    ChunkGrid<int> grid;
    grid.set({0, 0}, 1);
    grid.set({-1, 0}, 2);
    ChunkGrid<int> copy = grid;
    copy.set({0, 0}, 3);
    copy.set({99, 99}, 0);
    EXPECT_EQ(grid.at({0, 0}), 1);
    EXPECT_EQ(copy.chunk_at({-1, 0}), grid.chunk_at({-1, 0}));
    EXPECT_EQ(copy.chunk_at({99, 99}), nullptr);
}

TEST(TileRange, LeavesOutTilesThatABoxOnlyTouches) {
    EXPECT_EQ(TileRange::under({-16_px, -1_px, 16_px, 17_px}, {16, 16}), (TileRange{-1, -1, 1, 2}));
    constexpr TileRange none{3, 0, 3, 5};
    EXPECT_TRUE(none.begin() == none.end());
    EXPECT_EQ(none.joined({0, 0, 1, 1}), (TileRange{0, 0, 1, 1}));
}

TEST(Tileset, FindsAPictureBetweenMarginsAndSpacing) {
    const Tileset tileset{
        .tile_size = {8, 4}, .image = {"a.png"}, .columns = 2, .tile_count = 4, .margin = 1, .spacing = 2};
    EXPECT_EQ(tileset.picture(3).source, (Rect{11, 7, 8, 4}));
    EXPECT_EQ(tileset.picture(4).image, nullptr);
}

TEST(MapObject, TurnsClockwiseAboutItsAnchor) {
    const MapObject object{.x = 10, .y = 10, .width = 4, .height = 2, .rotation = 90, .anchor = {0, 1}};
    EXPECT_THAT(object.outline(), ElementsAre(MapPoint{12, 10}, MapPoint{12, 14}, MapPoint{10, 14}, MapPoint{10, 10}));
    EXPECT_EQ(bounds_of({.offset = {1, -1}}, object), (Box{11_px, 9_px, 13_px, 13_px}));
}

TEST(Map, ResolvesACellToItsTilesetAndAdoptedProperties) {
    const auto second = std::make_shared<Tileset>();
    second->tiles[1].properties.set("ground", "pit");
    const Map map{.tilesets = {{1, std::make_shared<Tileset>()}, {10, second}}};
    const Cell cell{11 | Cell::flip_y};
    EXPECT_EQ(map.resolve(cell).tileset, second.get());
    EXPECT_EQ(map.resolve({}).tileset, nullptr);
    Layer layer;
    EXPECT_EQ(map.tile_properties(layer, cell)["ground"], "pit");
    layer.tile_properties[11].set("ground", "wall");
    EXPECT_EQ(map.tile_properties(layer, cell)["ground"], "wall");
}

TEST(Map, HasBoundsAndTilesLeftOfItsOrigin) {
    const Map map{.extent = {-2, 0, 1, 1}};
    EXPECT_EQ(map.bounds(), (Box{-32_px, 0_px, 16_px, 16_px}));
    EXPECT_EQ(map.tile_at(Vec2::round(-0.5, 0)), (TileIndex{-1, 0}));
}

TEST(Map, AnObjectsFloorOverridesItsLayers) {
    const Layer layer{.properties = Value::Table{{"floor", 2}, {"above", "yes"}}};
    EXPECT_EQ(floor_of(layer, {}), 2);
    EXPECT_EQ(floor_of(layer, {.properties = Value::Table{{"floor", -1}}}), -1);
    EXPECT_EQ(test::error_of([&] { return layer.is_above(); }), R"(above must be true or false, got "yes")");
}

} // namespace
} // namespace wend
