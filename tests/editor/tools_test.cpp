#include <wend/editor/tools/gestures.hpp>

#include <wend/editor/tools/object_tools.hpp>
#include <wend/editor/tools/selection.hpp>
#include <wend/editor/tools/tile_tools.hpp>

#include <editor/tools_fixture.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wend::editor {
namespace {

TEST_F(Tools, AQuickStrokeHasNoGapsAndUndoesAsOne) {
    work.stamp = {{1, 1}, {{2}}};
    stroke(Tool::brush, {0, 0}, {3, 3});
    EXPECT_EQ(picture(), "1... .1.. ..1. ...1");
    work.stamp = {{2, 1}, {{3}, {4}}};
    click(Tool::fill, {1, 0});
    EXPECT_EQ(picture(), "1232 .132 ..12 ...1");
    work.undo();
    work.undo();
    EXPECT_EQ(picture(), ".... .... .... ....");
}

TEST_F(Tools, CopiedTilesBecomeTheBrush) {
    work.stamp = {{2, 1}, {{3}, {4}}};
    stroke(Tool::rectangle, {0, 0}, {3, 0});
    stroke(Tool::select_tiles, {1, 0}, {2, 0});
    copy_tiles(work);
    stroke(Tool::eraser, {0, 0}, {3, 0});
    paste_tiles(work);
    click(Tool::brush, {1, 2});
    EXPECT_EQ(picture(), "2..3 .... 32.. ....");
}

TEST_F(Tools, AStampTurnsAsAWhole) {
    const Stamp stamp{{2, 1}, {{1}, {2}}};
    constexpr std::uint32_t quarter = Cell::flip_diagonal | Cell::flip_x;
    EXPECT_EQ(stamp.turned(true), (Stamp{{1, 2}, {{1 | quarter}, {2 | quarter}}}));
    EXPECT_EQ(stamp.turned(true).turned(true), stamp.flipped(Cell::flip_x).flipped(Cell::flip_y));
    EXPECT_EQ(stamp.turned(true).turned(false), stamp);
}

TEST_F(Tools, TerrainMakesItsOwnBorder) {
    click(Tool::terrain, {1, 1});
    EXPECT_EQ(picture(), "264. 3fc. 198. ....");
    stroke(Tool::terrain, {1, 1}, {1, 1}, {.secondary = true});
    EXPECT_EQ(picture(), ".... .... .... ....");
}

TEST_F(Tools, EscapeTakesBackAStroke) {
    work.stamp = {{1, 1}, {{2}}};
    work.choose(Tool::brush);
    press(work, {{8, 8}});
    back_out(work);
    EXPECT_EQ(picture(), ".... .... .... ....");
    EXPECT_THAT(work.project.unsaved(), testing::IsEmpty());
}

TEST_F(Tools, TheCatalogHasAGamesOwnPrefabWithItsFields) {
    const PrefabInfo& gem = work.catalog->prefabs.front();
    EXPECT_EQ(gem.script, "prefabs/gem.lua");
    const auto has = [](const char* name, Form form) {
        return testing::Contains(
            testing::AllOf(testing::Field(&FieldInfo::name, name), testing::Field(&FieldInfo::form, form)));
    };
    EXPECT_THAT(gem.fields, has("worth", Form::integer));
    EXPECT_THAT(gem.fields, has("collider.type", Form::mask));
    for (const PrefabInfo& prefab : work.catalog->prefabs)
        EXPECT_EQ(prefab.error, "") << prefab.name;
}

TEST_F(Tools, ObjectsMoveTogetherAndResizeByACorner) {
    work.view.zoom = 4;
    click(Tool::place, {0, 0});
    duplicate_selection(work);
    stroke(Tool::select_objects, {3, 1}, {0, 0});
    stroke(Tool::select_objects, {0, 0}, {0.1, 2.1});
    EXPECT_EQ(bounds_of({}, object(0)), Box::at(Vec2::pixels(0, 32), Vec2::pixels(16, 16)));
    EXPECT_EQ(bounds_of({}, object(1)).corner(), Vec2::pixels(16, 32));
    work.selected = {{1, 1}};
    stroke(Tool::select_objects, {1.5, 2.5}, {2.5, 3});
    EXPECT_EQ(bounds_of({}, object(1)).size(), Vec2::pixels(32, 24));
}

TEST_F(Tools, ADrawnPathGoesToTheFieldThatAskedForIt) {
    work.prefab = "gem";
    click(Tool::place, {0, 0});
    begin_errand(work, Tool::path, "route");
    click(Tool::path, {2, 0});
    finish_path(work, false);
    EXPECT_EQ(object(0).properties["route"], Value(object(1).id));
    EXPECT_THAT(object(1).outline(), testing::ElementsAre(MapPoint{8, 8}, MapPoint{40, 8}));
}

TEST_F(Tools, AOneWayWarpGetsASpawn) {
    work.prefab = "warp";
    work.makes_way_back = false;
    click(Tool::place, {0, 0});
    begin_errand(work, Tool::link);
    click(Tool::link, {3, 3});
    EXPECT_EQ(object(1).class_name, "spawn");
    EXPECT_EQ(object(0).properties, Value(Value::Table{{"to", "from_yard"}}));
    EXPECT_EQ(object(1).name, "from_yard");
}

} // namespace
} // namespace wend::editor
