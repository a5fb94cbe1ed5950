#include "support/test_game.hpp"

#include <wend/world/trail.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

constexpr std::string_view three = R"(party = { { extends = "playable", name = "mage" },
    { extends = "friendly", name = "cat" }, { extends = "enemy", name = "slime" } })";

double gap(TestGame& game, std::string_view a, std::string_view b) {
    return (game.box(a).centre() - game.box(b).centre()).length().to_double();
}

TEST(Party, WalksTheTrailATileApartAndKeepsItsMasks) {
    TestGame game(three);
    game.play("60 right, 30");
    EXPECT_NEAR(gap(game, "hero", "mage"), 16, 1.5);
    EXPECT_NEAR(gap(game, "cat", "slime"), 16, 1.5);
    EXPECT_EQ(game.show("wend.find('slime'):is('enemy'), wend.find('mage'):is('leader'), wend.find('cat').state"),
              "true false idle");
    EXPECT_EQ(game.play("60 left").show("hero.x"), "160.0");
}

TEST(Party, ArrivesWholeInAOneTileCorridorAndFilesOut) {
    TestGame game(three);
    game.map({"...", "##.", "##."}, {start_at(0.5, 0.5), object("warp", "", 2, 2, 1, 1, property("map", "b.tmx"))});
    game.map({"############", "............", "############"}, {start_at(0.5, 1.5)}, "maps/a/b.tmx");
    game.play("22 right, 15 down, 30, 80 right, 20");
    EXPECT_EQ(game.world().map().path, "maps/a/b.tmx");
    EXPECT_NEAR(gap(game, "hero", "slime"), 48, 2);
    EXPECT_NEAR(gap(game, "mage", "cat"), 16, 1.5);
}

TEST(Party, AnyCharacterJoinsLeadsAndLeaves) {
    TestGame game;
    game.lua("ogre = wend.spawn('enemy', { name = 'ogre', x = 100, y = 160 }) wend.party.add(ogre)");
    EXPECT_LT(gap(game.play("60 right, 60"), "hero", "ogre"), 18);
    game.lua("wend.party.leader = ogre");
    game.play("60 up, 30");
    EXPECT_EQ(game.show("ogre.y, ogre:is('leader'), hero:is('leader'), #wend.party.members"), "70.0 true false 2");
    EXPECT_LT(gap(game, "hero", "ogre"), 18);
    game.lua("wend.party.remove(ogre)");
    EXPECT_EQ(game.play("30 down").show("ogre.y, wend.party.leader.name"), "70.0 hero");
    game.lua("wend.party.add(wend.spawn('item'))");
    EXPECT_THAT(game.errors(), testing::HasSubstr("only a character can join"));
}

TEST(Party, HopsTheGapThatTheLeaderHopped) {
    TestGame game(three);
    game.map({".....OOO......"}, {start_at(0.5, 0.5)});
    game.play("42 right").lua("hero:jump(70, 0)");
    game.play("120");
    for (const char* name : {"mage", "cat", "slime"})
        EXPECT_GE(game.box(name).left, 128_px) << name;
}

TEST(Party, WaitsAtTheEdgeWhenTheLeaderFalls) {
    TestGame game(three);
    game.map({"......OOOO"}, {start_at(0.5, 0.5)});
    game.after_tick = [&] { EXPECT_LT(game.box("mage").centre().x, 96_px); };
    EXPECT_EQ(game.play("300 right, 60").world().party.members.size(), 4U);
}

TEST(Party, CatchesUpWhenCutOff) {
    TestGame game(three);
    game.map(room(20, 1), {start_at(0.5, 0.5)});
    game.play("60 right").lua("wend.area.set_tile('ground', 70, 0, { tileset = 'tiles', id = 1 })");
    EXPECT_LT(gap(game.play("90 right, 120"), "hero", "slime"), 52);
}

/// A room of walls and pits, with two platforms, a bridge with stairs at both ends, and a warp to the other room.
void write_random_room(TestGame& game, Random& random, std::string_view path, std::string_view other) {
    Rows rows = room(20, 14);
    for (int patch = 0; patch < 22; ++patch) {
        const TileIndex at{random.between(0, 19), random.between(0, 13)};
        const char glyph = "#OO#i"[patch % 5];
        for (const TileIndex tile :
             TileRange{at.x, at.y, at.x + random.between(1, 4), at.y + random.between(1, 3)}.clipped({0, 0, 20, 14}))
            rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)] = glyph;
    }
    rows[3].replace(3, 4, "....").replace(11, 4, "....");
    rows[5].replace(3, 3, "...");
    Rows bridge(14, std::string(20, ' '));
    bridge[2].replace(6, 6, "######");
    bridge[3].replace(5, 8, "........");
    bridge[4].replace(6, 6, "######");
    std::vector<std::string> objects = {start_at(4.5, 5.5), object("stairs", "", 4, 3, 2, 1, property("up", "right")),
                                        object("stairs", "", 12, 3, 2, 1, property("up", "left")),
                                        object("warp", "", random.between(1, 10), random.between(7, 10), 1, 1,
                                               property("map", other) + property("to", "start"))};
    for (const int path_id : {5, 7}) {
        const std::string points =
            fmt::format(R"(<polyline points="0,0 {},{}"/>)", random.between(-80, 80), random.between(-60, 60));
        objects.push_back(object("", "", 0, 0, 0, 0, "", points));
        objects.push_back(
            object("platform", "", random.between(3, 12), random.between(5, 9), 2, 2,
                   property("path", path_id) + property("speed", random.between(20, 90)) + property("pause", 0.5)));
    }
    game.map(rows, objects, path, TestGame::layer("bridge", bridge, property("floor", 1)));
}

TEST(Party, OfSixSurvivesRandomInputInRandomRooms) {
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 1; seed <= 16; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        TestGame game(
            R"(grounds = { ice = { slipperiness = 0.9 } }, party = { "friendly", "enemy", "character", "playable",
                         { extends = "enemy", collider = { x = -7, y = -6, width = 14, height = 12 } } },
                         hero = { extends = "playable", on_press = function(self)
                           local x, y = wend.vector(self.facing)
                           if wend.input.pressed("attack") and self.state ~= "fall" then self:jump(x * 36, y * 36) end end })");
        write_random_room(game, random, "maps/a/a.tmx", "../b/b.tmx");
        write_random_room(game, random, "maps/b/b.tmx", "../a/a.tmx");
        World& world = game.world();
        game.after_tick = [&] {
            if (testing::Test::HasFailure())
                return;
            ASSERT_EQ(world.party.members.size(), 6U);
            for (const Entity member : world.party.members) {
                const auto* follower = member.find<Follower>();
                const bool is_hopping = follower != nullptr && follower->hop_ticks > 0;
                ASSERT_TRUE(is_hopping || !is_in_wall(world, member))
                    << "member " << member.serial() << ", tick " << world.tick;
                ASSERT_TRUE(follower == nullptr || member.get<State>().name != "fall");
            }
            const Entity last = world.party.members.back();
            seen["falls"] += world.leader().get<State>().name == "fall" ? 1 : 0;
            seen["rides"] += last.has<Parent>() ? 1 : 0;
            seen["bridges"] += floor_of(last);
            seen["warps"] += world.map().path == "maps/b/b.tmx" ? 1 : 0;
        };
        const std::array<std::string_view, 8> moves = {"up",       "down",      "left",       "right",
                                                       "right up", "left down", "right down", "attack"};
        for (int round = 0; round < 6 && !testing::Test::HasFailure(); ++round) {
            for (int step = 0; step < 12; ++step)
                game.play(fmt::format("{} {}", random.between(4, 36), moves[random.between<std::size_t>(0, 7)]));
            game.play("150");
            for (const Entity member : std::span(world.party.members).subspan(1)) {
                const Box box = box_of(member);
                const bool in_passing = world.leader().get<State>().name == "fall" || world.leader().has<Parent>();
                EXPECT_TRUE(in_passing || (box.centre() - game.box().centre()).length() < 130_px)
                    << "member " << member.serial() << " is lost at tick " << world.tick;
                EXPECT_TRUE(member.has<Parent>() || !is_at_rest(world, member.get<Follower>()) ||
                            !world.terrain->is_unsafe(box, floor_of(member)))
                    << "member " << member.serial() << " stands on air at tick " << world.tick;
            }
        }
    }
    for (const char* what : {"falls", "rides", "bridges", "warps"})
        EXPECT_GT(seen[what], 100) << what;
}

TEST(Party, ArrivesSpreadOutInABentPassage) {
    TestGame game("party = { { extends = 'friendly', name = 'a' }, { extends = 'friendly', name = 'b' },"
                  "{ extends = 'friendly', name = 'c' } }");
    game.map({"##...", "#..#.", "#.O#.", "####."}, {object("spawn", "in", 1.5, 2.5, 0, 0, property("facing", "up"))},
             "maps/a/b.tmx");
    game.lua("wend.warp('maps/a/b.tmx', 'in')");
    game.play("90");
    const std::array names = {"hero", "a", "b", "c"};
    for (const char* one : names) {
        EXPECT_FALSE(is_in_wall(game.world(), game.entity(one))) << one;
        EXPECT_TRUE(game.world().terrain->is_safe(game.box(one), 0)) << one;
        for (const char* other : names)
            EXPECT_EQ(game.box(one).overlaps(game.box(other)), one == other) << one << ' ' << other;
    }
}

} // namespace
} // namespace wend::test
