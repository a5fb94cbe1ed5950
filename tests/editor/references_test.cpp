#include <wend/editor/edits/references.hpp>

#include <wend/editor/edits/map_edits.hpp>
#include <wend/editor/edits/renaming.hpp>
#include <wend/editor/edits/world_edits.hpp>

#include <editor/tools_fixture.hpp>

namespace wend::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class References : public Tools {
protected:
    References() {
        write_map("maps/cave.tmx", thing(1, "spawn", "mouth") + thing(2, "warp", "back", {{"to", "mouth"}}) +
                                       thing(3, "door", "gate", {{"save_id", "gate"}}) +
                                       thing(4, "switch", "", {{"opens", "gate"}}));
        write_map("maps/hill.tmx",
                  thing(1, "warp", "down", {{"map", "cave.tmx"}, {"to", "mouth"}}) +
                      thing(2, "warp", "", {{"to", "mouth"}}),
                  strings({{"pits_lead_to", "cave.tmx"}, {"pits_lead_at", "mouth"}}));
        folder.write("maps/cave.lua", "wend.find('gate') wend.area.layer 'ground'\nprint('gate') -- 'gate'");
        folder.write("main.lua", R"(wend.warp("maps/cave.tmx", "mouth") x = { at = 'mouth', map = "maps/cave.tmx" })");
        work.open("maps/cave.tmx");
    }

    Notes rename(std::size_t index, const std::string& name) {
        Notes notes;
        work.change("", [&](Edit& edit) {
            notes = rename_object(edit, work.map_path, {1, index}, name, work.names_object());
        });
        return notes;
    }
};

TEST_F(References, ARenamedSpawnKeepsItsWarpsPitsAndScripts) {
    EXPECT_THAT(rename(0, "the \"porch\""), testing::IsEmpty());
    const Value name = "the \"porch\"";
    EXPECT_EQ(object(1).properties["to"], name);
    EXPECT_EQ(work.project.text("main.lua"),
              R"(wend.warp("maps/cave.tmx", "the \"porch\"") x = { at = "the \"porch\"", map = "maps/cave.tmx" })");
    work.open("maps/hill.tmx");
    EXPECT_EQ(object(0).properties["to"], name);
    EXPECT_EQ(work.map().properties["pits_lead_at"], name);
    EXPECT_EQ(object(1).properties["to"], Value("mouth")) << "that one means a place in its own map";
}

TEST_F(References, ARenamedDoorOrLayerIsMendedWhereThatIsSure) {
    EXPECT_THAT(rename(2, "bars"), ElementsAre(HasSubstr("maps/cave.lua:2")));
    EXPECT_EQ(object(3).properties["opens"], Value("bars"));
    change([](Edit& edit) { rename_layer(edit, "maps/cave.tmx", 0, "rock"); });
    EXPECT_EQ(work.project.text("maps/cave.lua"),
              "wend.find(\"bars\") wend.area.layer \"rock\"\nprint('gate') -- 'gate'");
}

TEST_F(References, WhatIsReferredToCannotLoseItsNameOrTakeAnothers) {
    for (const char* name : {"", "gate"}) {
        rename(0, name);
        EXPECT_THAT(work.notice.text, HasSubstr("other things refer"));
        EXPECT_EQ(object(0).name, "mouth");
    }
}

TEST_F(References, PitsFollowEitherMapToAnotherFolder) {
    change([](Edit& edit) { rename_map(edit, "maps/cave.tmx", "maps/deep/hole.tmx"); });
    change([](Edit& edit) { rename_map(edit, "maps/hill.tmx", "maps/high/hill.tmx"); });
    work.open("maps/high/hill.tmx");
    EXPECT_EQ(work.map().properties["pits_lead_to"], Value("../deep/hole.tmx"));
    EXPECT_EQ(object(0).properties["map"], Value("../deep/hole.tmx"));
}

TEST_F(References, AMapThatAPatternPlacedKeepsItsPlace) {
    write_map("maps/m2_1.tmx", "");
    folder.write("maps/a.world",
                 R"w({"patterns": [{"regexp": "m(\\d)_(\\d)", "multiplierX": 64, "multiplierY": 64}]})w");
    EXPECT_FALSE(work.change("", [](Edit& edit) { place_in_world(edit, "maps/a.world", "maps/m2_1.tmx", {}); }));
    std::string notes;
    change([&](Edit& edit) { notes = rename_map(edit, "maps/m2_1.tmx", "maps/m3_1.tmx"); });
    EXPECT_THAT(notes, HasSubstr("places the new name at 192, 64"));
    change([](Edit& edit) { rename_map(edit, "maps/m3_1.tmx", "maps/moor.tmx"); });
    const WorldPlace place = places_in_world(work.project.files(), "maps/a.world").at("maps/moor.tmx");
    EXPECT_EQ((MapPoint{place.x, place.y}), (MapPoint{192, 64}));
}

TEST_F(References, ADuplicateHasItsOwnScriptAndIdentities) {
    change([](Edit& edit) { duplicate_map(edit, "maps/cave.tmx", "maps/deep/cave.tmx"); });
    EXPECT_EQ(object(2).properties["save_id"], Value("gate"));
    work.open("maps/deep/cave.tmx");
    EXPECT_EQ(picture(), "0000 0000 0000 0000");
    EXPECT_TRUE(object(2).properties["save_id"].is_nil());
    EXPECT_EQ(work.project.text("maps/deep/cave.lua"), work.project.text("maps/cave.lua"));
}

TEST_F(References, ADeletedMapComesBackEvenAfterSaving) {
    const Files disk(folder.path);
    const std::string text = disk.read("maps/cave.tmx"), world = world_for(work.project, "maps/cave.tmx");
    change([&](Edit& edit) { place_in_world(edit, world, "maps/cave.tmx", {64, 0}); });
    EXPECT_THAT(
        what_leads_to(work.project, "maps/cave.tmx"),
        ElementsAre("maps/hill.tmx: pits_lead_to", "maps/hill.tmx: warp down", "main.lua:1", "maps/maps.world"));
    change([](Edit& edit) { delete_map(edit, "maps/cave.tmx"); });
    ASSERT_TRUE(work.project.save().empty());
    EXPECT_FALSE(disk.exists("maps/cave.tmx") || disk.exists("maps/cave.lua"));
    EXPECT_TRUE(places_in_world(disk, world).empty());
    work.undo();
    ASSERT_TRUE(work.project.save().empty());
    EXPECT_EQ(disk.read("maps/cave.tmx"), text);
    EXPECT_TRUE(disk.exists("maps/cave.lua"));
    EXPECT_EQ(places_in_world(disk, "maps/maps.world").at("maps/cave.tmx").x, 64);
}

TEST_F(References, OneReadOnlyFileStopsTheWholeSave) {
    namespace fs = std::filesystem;
    fs::permissions(folder.path / "maps/hill.tmx", fs::perms::owner_read);
    EXPECT_TRUE(work.project.save("maps/hill.tmx").empty()) << "it has not changed";
    rename(0, "porch");
    EXPECT_FALSE(work.attempt([&] { std::ignore = work.project.save(); }));
    EXPECT_THAT(work.notice.text, HasSubstr("maps/hill.tmx: the file is read-only"));
    EXPECT_THAT(Files(folder.path).read("maps/cave.tmx"), testing::Not(HasSubstr("porch")));
    fs::permissions(folder.path / "maps/hill.tmx", fs::perms::owner_all);
    EXPECT_TRUE(work.project.save().empty());
    EXPECT_THAT(Files(folder.path).read("maps/hill.tmx"), HasSubstr("porch"));
}

} // namespace
} // namespace wend::editor
