#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

constexpr std::string_view scene = R"(print(wend.cutscene(function()
    local baker = wend.find("baker")
    wend.together(function() hero:walk_to(100, 100) end, function() baker:walk_to(120, 100) end)
    hero:face(baker)
    wend.camera.pan({ x = 0, y = 0 })
    wend.camera.fade_out()
    wend.warp("maps/a/b.tmx", "start")
    wend.camera.fade_in()
    wend.saved.seen = true
  end)))";

void set_stage(TestGame& game) {
    game.map(room(20, 20), {start_at(10, 10), object("friendly", "baker", 15, 3)});
    game.map(room(9, 9), {start_at(4, 4)}, "maps/a/b.tmx");
}

TEST(Cutscenes, LockInputSurviveAWarpAndGiveControlBack) {
    TestGame game;
    set_stage(game);
    game.lua(scene);
    EXPECT_EQ(game.play("110 down").show("hero.x, hero.y, hero.facing, wend.find('baker').x"),
              "100.0 100.0 right 120.0");
    EXPECT_EQ(game.play("200").printed, "true\n");
    EXPECT_EQ(game.play("10 right").show("wend.area.map, hero.x > 78, wend.camera.fade"), "maps/a/b.tmx true 0.0");
}

TEST(Cutscenes, WhenSkippedLeaveTheGameAsIfWatched) {
    TestGame game;
    set_stage(game);
    game.lua(scene);
    game.play("5, 1 menu, 3");
    EXPECT_EQ(
        game.show("wend.area.map, wend.saved.seen, hero.facing, wend.input.locked, wend.fast_forward, wend.paused"),
        "maps/a/b.tmx true right false false false");
}

TEST(Cutscenes, WhenSkippedStillAskTheirQuestions) {
    TestGame game;
    game.lua(
        "wend.cutscene(function() wend.say('Long ago...') wend.wait(5) print(wend.ask('Well?', { 'Yes', 'No' })) end)");
    EXPECT_EQ(game.play("5, 1 menu, 40, 1 down, 1, 1 confirm, 3").printed, "2\n");
    EXPECT_EQ(game.show("wend.input.locked, wend.dialogue.skipping"), "false false");
}

TEST(Cutscenes, GiveControlBackAfterAnError) {
    TestGame game;
    game.lua(
        "print(wend.cutscene(function() wend.camera.fade_out(0.1) hero:head_for(0, 0)\nerror('forgot my line') end))");
    EXPECT_EQ(game.play("10").printed, "false\n");
    EXPECT_EQ(game.errors(), "script.lua:2: forgot my line\n");
    EXPECT_EQ(game.show("wend.input.locked, wend.camera.fade, hero.route"), "false 0.0 nil");
}

TEST(Cutscenes, EndAtAGameOver) {
    TestGame game("hero = { extends = 'playable', combat = { health = 1 } }, combat = { game_over = function() end }");
    game.lua("print(wend.cutscene(function() wend.wait(0.1) wend.game_over() wend.wait(1) print('never') end))");
    EXPECT_EQ(game.play("120").printed, "false\n");
}

TEST(Cutscenes, ThatWaitForEverCanStillBeSkipped) {
    TestGame game;
    game.lua("wend.cutscene(function() wend.wait_for('never') end)");
    EXPECT_THAT(game.play("1, 1 menu, 160").errors(), testing::HasSubstr("what does it wait for?"));
    EXPECT_EQ(game.show("wend.input.locked"), "false");
}

TEST(Cutscenes, TakeTheHookThatBeganThemThroughAWarp) {
    TestGame game;
    set_stage(game);
    game.write("maps/a/a.lua", R"(return { on_enter = function()
        wend.cutscene(function() wend.warp("maps/a/b.tmx") print(wend.wait_for("bell")) end) print("after") end })");
    game.play("60").lua("wend.emit('bell', 'ding')");
    EXPECT_EQ(game.printed, "ding\nafter\n");
    EXPECT_EQ(game.show("wend.input.locked"), "false");
}

TEST(Routines, AWandererStaysNearHomeAndStillWhileInputIsLocked) {
    TestGame game;
    game.map(room(20, 20), {start_at(1, 1), object("friendly", "cat", 10, 10, 0, 0,
                                                   property("ai.calm", "wander") + property("ai.roam", 24))});
    Box range = game.box("cat");
    game.after_tick = [&] { range = range.joined(game.box("cat")); };
    game.play("900");
    EXPECT_GT(range.width(), 24_px);
    EXPECT_LE(range.width(), 80_px);
    game.lua("lock = wend.input.lock()");
    const Box stopped = game.play("12").box("cat");
    EXPECT_EQ(game.play("300").box("cat"), stopped);
}

TEST(Routines, APatrolWalksAPolylineToAndFro) {
    TestGame game;
    game.map(room(20, 20),
             {start_at(1, 9), object("", "beat", 2, 2, 0, 0, "", R"(<polyline points="0,0 64,0 64,64"/>)"),
              object("friendly", "guard", 2, 2, 0, 0, property("path", 2))});
    std::vector<int> corners;
    game.after_tick = [&] {
        int number = 0;
        for (const Vec2 corner : {Vec2::pixels(32, 32), Vec2::pixels(96, 32), Vec2::pixels(96, 96)}) {
            if (++number;
                (game.box("guard").centre() - corner).length() < 2_px && (corners.empty() || corners.back() != number))
                corners.push_back(number);
        }
    };
    game.play("400");
    EXPECT_THAT(corners, testing::ElementsAre(1, 2, 3, 2, 1));
}

TEST(Routines, GiveWayToAScriptsWalk) {
    TestGame game;
    game.map(room(20, 20), {start_at(1, 1), object("friendly", "cat", 10, 10, 0, 0, property("ai.calm", "wander"))});
    game.lua("cat = wend.find 'cat' wend.wait_until(function() return cat.walking end) print(cat:walk_to(40, 280))"
             "wend.wait(0.5)"
             "wend.cutscene(function() print(cat:walk_to(280, 280)) end)");
    EXPECT_EQ(game.play("600").printed, "true\ntrue\n");
}

TEST(Together, EndsInTheTickOfItsLastScriptEvenAfterAnError) {
    TestGame game;
    game.lua("local first = wend.tick wend.together() wend.together(function() end, function() wend.wait(0.5) end,"
             "function() wend.wait(0.1) error 'oops' end) print(wend.tick - first)");
    EXPECT_EQ(game.play("40").printed, "30\n");
    EXPECT_EQ(game.errors(), "script.lua:1: oops\n");
}

TEST(Options, AMisspeltOneIsRefusedByTheFunctionThatWasCalled) {
    TestGame game;
    game.lua("print(select(2, pcall(wend.cutscene, print, { skipable = false })))"
             "print(select(2, pcall(wend.ask, 'So?', { 'Yes' }, { name = 'Ann', cancle = 1 })))"
             "print(select(2, pcall(hero.walk_to, hero, 9, 9, { witin = 1 })))");
    EXPECT_THAT(game.printed,
                testing::AllOf(testing::HasSubstr(R"(wend.cutscene: no option "skipable"; did you mean "skippable"?)"),
                               testing::HasSubstr(R"(wend.ask: no option "cancle"; did you mean "cancel"?)"),
                               testing::HasSubstr(R"(Entity:walk_to: no option "witin"; did you mean "within"?)")));
}

TEST(Routines, AFriendlyFollowsRoundAWall) {
    TestGame game;
    game.map({"...#....", "...#....", "........"}, {start_at(6.5, 0.5), object("friendly", "dog", 0.5, 0.5)});
    game.lua("dog = wend.find('dog') dog.follows = hero dog.ai = {}");
    EXPECT_EQ(game.play("180").show("dog:distance_to(hero) < 32, #wend.party.members"), "true 1");
}

} // namespace
} // namespace wend::test
