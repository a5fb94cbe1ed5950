#include "support/error_of.hpp"
#include "support/test_game.hpp"

#include <wend/formats/json.hpp>
#include <wend/game/recording/trace.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string door(double x, std::string_view map, std::string_view to, std::string_view more = "") {
    return object("warp", "door", x, 0, 1, 3, property("map", map) + property("to", to) + std::string(more));
}

void go(TestGame& game, std::string_view map) {
    game.lua(fmt::format("wend.warp('{}')", map));
    game.play("30");
}

TEST(Warps, ThatLandOnEachOtherFireOnce) {
    TestGame game;
    game.map(room(9, 3), {start_at(2, 1.5), door(4, "b.tmx", "door")})
        .map(room(9, 3), {door(4, "a.tmx", "door")}, "maps/a/b.tmx");
    game.write("main.lua", "wend.on('enter', function() print(wend.area.map) end)");
    EXPECT_EQ(game.play("20 right, 300").printed, "maps/a/a.tmx\nmaps/a/b.tmx\n");
    EXPECT_EQ(game.play("20 right, 20 left, 60").show("wend.area.map"), "maps/a/a.tmx");
}

TEST(Warps, IgnoreInputForUnderASecondAndNeverEndInAWall) {
    TestGame game("party = { { extends = 'enemy', name = 'ogre', collider = { x = -12, width = 24 } } }");
    game.map({"......#....", "......#....", "......#...."},
             {start_at(2, 1.5), door(3, "", "stuck"), object("spawn", "stuck", 6.8, 1.5)});
    EXPECT_EQ(game.play("8 right, 23 right").box().left, 112_px);
    EXPECT_EQ(game.box("ogre").left, 112_px);
    EXPECT_GT(game.play("3 right").box().left, 112_px);
}

TEST(Warps, CanAskForAPush) {
    TestGame game;
    game.map(room(12, 3),
             {start_at(4.5, 1.5), door(4, "", "far", property("when_pushing", "up")), object("spawn", "far", 10, 1)});
    EXPECT_EQ(game.play("2 down, 2 left, 2 right, 40").show("hero.x"), "72.0");
    EXPECT_EQ(game.play("1 up, 40").show("hero.x"), "160.0");
}

TEST(Warps, ThatAreBrokenSayWhyOnceAndLetPlayGoOn) {
    TestGame game;
    game.map(room(12, 3), {start_at(1, 1.5), door(3, "gone.tmx", "start"), door(6, "", "strat")});
    EXPECT_EQ(game.play("120 right").box().right, 192_px);
    EXPECT_EQ(game.errors(),
              "maps/a/a.tmx:3: object 2 \"door\": cannot warp: maps/a/gone.tmx: no such file\n"
              "maps/a/a.tmx:4: object 3 \"door\": no object \"strat\" in maps/a/a.tmx; did you mean \"start\"?\n");
}

TEST(Warps, MoveOtherBodiesThatTheirMaskMatches) {
    TestGame game;
    game.map(room(12, 3), {start_at(11, 0.5), door(3, "", "far", property("collider.check_against", "rigid_body")),
                           object("spawn", "far", 8, 2), object("rigid_body", "crate", 1, 1, 1, 1)});
    game.lua("wend.find('crate'):impulse(160, 0)");
    EXPECT_GT(game.play("40").box("crate").left, 100_px);
}

TEST(Levels, TheLatestThreeStayAndCachingNeverChangesPlay) {
    std::vector<std::uint64_t> hashes;
    for (const int cached : {3, 1}) {
        TestGame game(fmt::format("cached_levels = {}", cached));
        for (const char* level : {"b", "c", "d"})
            game.map(room(5, 5), {object("rigid_body", "crate", 2, 2, 1, 1)}, fmt::format("maps/{0}/{0}.tmx", level));
        for (const char* level : {"b", "c", "d", "b"}) {
            go(game, fmt::format("maps/{0}/{0}.tmx", level));
            game.play("20 left, 30 right").lua("wend.area.set_tile('ground', 0, 0, { tileset = 'tiles', id = 1 })");
        }
        hashes.push_back(game.game().hash());
        const std::vector<std::string> all = {"maps/c", "maps/d", "maps/b"};
        EXPECT_EQ(game.game().play().areas.levels.names(), std::vector(all.end() - cached, all.end()));
    }
    EXPECT_EQ(hashes[0], hashes[1]);
}

TEST(Areas, StartSomewhereFreeWithoutASpawn) {
    TestGame game;
    game.map({"####.", "##O##", "#####"}, {}).start = {.is_bare_map = true, .map = "maps/a/a.tmx"};
    EXPECT_TRUE(game.world().map().box_of({4, 0}).contains(game.box()));
}

TEST(Areas, ThatTouchInAWorldAreJoined) {
    TestGame game("party = { 'friendly' }");
    game.map(room(4, 4), {start_at(2, 1.5)}).map({"....", "....", "#...", "...."}, {}, "maps/a/east.tmx");
    game.write("maps/a/all.world", R"({ "maps": [ { "fileName": "a.tmx", "x": 0, "y": 0, "width": 64, "height": 64 },
                                                  { "fileName": "east.tmx", "x": 64, "y": 16, "width": 64, "height": 64 } ] })");
    EXPECT_EQ(game.play("20 right, 40").show("wend.area.map, hero.x, hero.y"), "maps/a/east.tmx 6.0 8.0");
    EXPECT_EQ(game.play("1 left, 40").show("wend.area.map, hero.x, hero.y"), "maps/a/a.tmx 58.0 24.0");
    EXPECT_EQ(game.play("21 down, 20 right").show("wend.area.map"), "maps/a/a.tmx");
}

TEST(Areas, ChangeAtRunTimeAndCanKeepTheChange) {
    TestGame game;
    game.map({".#.#...."}, {start_at(0.5, 0.5)}, "maps/a/a.tmx", TestGame::layer("gate", {"     #  "}));
    game.map(room(3, 3), {}, "maps/a/b.tmx");
    game.lua(R"(wend.area.set_tile("ground", 16, 0, nil, { persistent = true })
                wend.area.set_tile("ground", 48, 0, wend.area.tile("ground", 0, 0))
                wend.area.set_layer("gate", false, { persistent = true }))");
    EXPECT_EQ(game.play("90 right").box().right, 128_px);
    go(game, "maps/a/b.tmx");
    go(game, "maps/a/a.tmx");
    EXPECT_EQ(game.show("wend.area.ground(16, 0), wend.area.ground(48, 0), wend.area.layer('gate')"),
              "plain wall false");
}

TEST(Persistence, KeepsSavedDataDeathsAndPlaces) {
    TestGame game;
    const std::string kept = property("persistent", true);
    game.map(room(9, 9), {start_at(1, 1), object("item", "gem", 3, 3, 0, 0, kept), object("item", "coin", 4, 4),
                          object("friendly", "cat", 5, 5, 0, 0, kept + property("keeps_place", true))});
    game.map(room(9, 9), {}, "maps/a/b.tmx");
    game.lua("wend.find('gem'):destroy() wend.find('coin'):destroy() wend.find('cat').saved.fed = 2 wend.find('cat').x "
             "= 100");
    go(game, "maps/a/b.tmx");
    go(game, "maps/a/a.tmx");
    EXPECT_EQ(game.show("wend.find('gem'), wend.find('coin').x, wend.find('cat').saved.fed, wend.find('cat').x"),
              "nil 64.0 2 100.0");
}

TEST(Persistence, AMemberIsNotMadeTwiceAndStaysWhereItIsLeft) {
    TestGame game;
    game.map(room(9, 9), {start_at(1, 1), object("friendly", "cat", 2, 1, 0, 0,
                                                 property("persistent", true) + property("keeps_place", true))});
    game.map(room(9, 9), {}, "maps/a/b.tmx").lua("wend.party.add(wend.find('cat'))");
    go(game, "maps/a/b.tmx");
    go(game, "maps/a/a.tmx");
    EXPECT_EQ(game.world().entities.size(), 2U);
    go(game, "maps/a/b.tmx");
    game.lua("wend.party.remove(wend.find('cat')) wend.find('cat').x = 20");
    go(game, "maps/a/a.tmx");
    EXPECT_FALSE(game.entity("cat"));
    go(game, "maps/a/b.tmx");
    EXPECT_EQ(game.show("wend.find('cat').x"), "20.0");
}

TEST(Adoption, TranslatesLayersTilesAndObjectsWithoutTheGame) {
    TestGame game(R"(adopt = {
        layer = function(layer) print(layer.name, wend, (pcall(math.random))) end,
        tile = function(tile) if tile.id == 3 then tile.properties.ground = "wall" end end,
        object = function(object) if object.class == "npc" then object.class, object.x = "friendly", 8 end end })");
    game.map({"...g."}, {start_at(1.5, 0.5), object("npc", "bob", 4, 0.5)});
    EXPECT_EQ(game.play("60 right").show("hero.box.x + 12, wend.find('bob').x"), "48.0 8.0");
    EXPECT_EQ(game.printed, "ground\tnil\tfalse\nthings\tnil\tfalse\n");
    EXPECT_THAT(error_of([] { TestGame("adopt = { object = function() error('no') end }").game(); }),
                HasSubstr("game.lua:1: no (adopting maps/a/a.tmx:2: object 1 \"start\")"));
}

TEST(Camera, StaysInItsRoomAndGlidesToTheNext) {
    TestGame game("view = { 160, 96 }");
    game.map(room(20, 6), {start_at(9, 3), object("room", "", 0, 0, 10, 6), object("room", "", 10, 0, 10, 6)});
    EXPECT_EQ(game.world().camera.centre.x, 80_px);
    Fixed last = 80_px;
    game.after_tick = [&] {
        EXPECT_LE((game.world().camera.centre.x - std::exchange(last, game.world().camera.centre.x)).abs(), 11_px);
    };
    EXPECT_EQ(game.play("20 right, 30").world().camera.centre.x, 240_px);
}

TEST(Trace, IsJsonThatKeepsNamesAsText) {
    TestGame game;
    game.lua(R"(wend.spawn("item", { name = 'a "b"\\\n', x = 160, y = 160 }))");
    const Value line = parse_json(trace_line(game.play("1 right").game()), {});
    EXPECT_THAT(keys_of(line["entities"].as_table()), ElementsAre("a \"b\"\\\n", "hero"));
    EXPECT_EQ(line["entities"]["hero"]["box"].as_list()[0], Value(155.5));
    EXPECT_EQ(line["contacts"], Value(1));
    EXPECT_EQ(line["events"].as_list().back()["type"], Value("common_tile_changed"));
}

} // namespace
} // namespace wend::test
