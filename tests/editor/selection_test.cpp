#include <wend/editor/tools/selection.hpp>

#include <wend/editor/edits/map_edits.hpp>
#include <wend/editor/tools/live_fields.hpp>
#include <wend/editor/tools/object_tools.hpp>
#include <wend/editor/tools/wires.hpp>
#include <wend/game/game.hpp>
#include <wend/game/reloading/evaluate.hpp>

#include <editor/tools_fixture.hpp>

namespace wend::editor {
namespace {

class Selection : public Tools {
protected:
    Selection() {
        write_map("maps/cave.tmx", thing(1, "door", "gate") + thing(2, "switch", "plate", {{"opens", "gate"}}) +
                                       thing(3, "warp", "", {{"to", "gate"}}) +
                                       R"(<object id="4" type="trigger" x="0" y="0" width="64" height="64"/>)");
        work.open("maps/cave.tmx");
    }
};

TEST_F(Selection, ADragInsideALargeAreaDrawsABoxAndAClickSelectsIt) {
    stroke(Tool::select_objects, {1, 2}, {0, 0});
    EXPECT_THAT(work.selected, testing::ElementsAre(ObjectRef{1, 0}, ObjectRef{1, 1}));
    EXPECT_EQ(object(3).x, 0);
    click(Tool::select_objects, {2, 2});
    stroke(Tool::select_objects, {2, 2}, {3, 2});
    EXPECT_EQ(object(3).x, 16);
}

TEST_F(Selection, AColliderWithNoSizeOfItsOwnIsItsObjects) {
    MapObject large = object(3);
    EXPECT_EQ(collider_of(work, {}, large), bounds_of({}, large));
    large.class_name = "gem";
    EXPECT_EQ(collider_of(work, {}, large), Box::at(Vec2::pixels(28, 28), Vec2::pixels(8, 8)));
}

TEST_F(Selection, CopiesAreWiredToEachOther) {
    work.selected = {{1, 0}, {1, 1}};
    duplicate_selection(work);
    const std::vector<Wire> wires = wires_of(work);
    ASSERT_EQ(wires.size(), 2U);
    EXPECT_EQ(wires[0].to, (ObjectRef{1, 0}));
    EXPECT_EQ(wires[1].to, (ObjectRef{1, 4}));
}

TEST_F(Selection, ObjectsPastedIntoAnotherMapLeadWhereTheyDid) {
    work.selected = {{1, 1}, {1, 2}};
    copy_objects(work, false);
    for (const char* path : {"maps/far/a.tmx", "maps/far/b.tmj"}) {
        change([&](Edit& edit) { new_map(edit, path, {8, 8}, {16, 16}); });
        work.open(path);
        paste_copied_objects(work, {66, 70});
        const std::vector<MapObject>& pasted = work.map().layers.at(2).objects;
        ASSERT_EQ(pasted.size(), 2U) << work.notice.text;
        EXPECT_EQ(pasted[0].name, "plate");
        EXPECT_EQ((MapPoint{pasted[0].x, pasted[0].y}), (MapPoint{48, 64}));
        EXPECT_TRUE(pasted[0].properties["opens"].is_nil()) << "its door stayed behind";
        EXPECT_EQ(pasted[1].properties, Value(Value::Table{{"map", "../cave.tmx"}, {"to", "gate"}}));
    }
}

TEST_F(Selection, APrefabMadeOfAnObjectPlaysAsItDid) {
    folder.write("prefabs/post.lua", R"(return { extends = "switch", fields = { ["end"] = { type = "text" } } })");
    write_map("maps/road.tmx",
              thing(1, "door", "gate") +
                  thing(2, "post", "post",
                        {{"end", R"(&quot;]] \n&#10;%s é)"}, {"opens", "gate"}, {"collider.type", "sprite,item"}}));
    work.reload_catalog();
    work.open("maps/road.tmx");
    work.selected = {{1, 1}};
    EXPECT_FALSE(save_as_prefab(work, "gem") || save_as_prefab(work, "../post"));
    ASSERT_TRUE(save_as_prefab(work, "notice")) << work.notice.text;
    EXPECT_EQ(object(1).properties, Value(Value::Table{{"opens", "gate"}}));

    Log log;
    Game game(work.project.files_now(), log, {.map = "maps/road.tmx", .at = Value::Table{{"x", 40}, {"y", 40}}});
    Entity post;
    for (const Entity each : game.play().world.with<Position>())
        post = prefab_name_of(each) == "notice" ? each : post;
    ASSERT_TRUE(post);
    evaluate(game, "wend.find('post').visits = 2");
    game.tick({});
    const auto values = [&] {
        Value all;
        for (const FieldInfo& field : own_fields_of(game.play().scripts, post))
            all.set(field.name, field.fallback);
        return all;
    };
    EXPECT_EQ(values()["end"], Value("\"]] \\n\n%s é"));
    EXPECT_EQ(values()["opens"], Value("gate"));
    EXPECT_EQ(values()["visits"], Value(2));
    set_own_field(game.play().scripts, post, {"stays"}, true);
    EXPECT_EQ(values()["stays"], Value(true));
    EXPECT_EQ(log.error_count(), 0);

    work.undo();
    EXPECT_EQ(work.catalog->find("notice"), nullptr);
}

} // namespace
} // namespace wend::editor
