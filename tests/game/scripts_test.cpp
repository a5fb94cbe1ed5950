#include "support/error_of.hpp"
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

TEST(Scripts, WaitCountsTicks) {
    TestGame game;
    game.write("main.lua", "wend.wait(0.5) print(wend.tick) wend.wait() print(wend.tick)").play("60");
    EXPECT_EQ(game.printed, "30\n31\n");
}

TEST(Scripts, AnErrorEndsOnlyItsOwnScript) {
    TestGame game;
    game.write("main.lua", "wend.after(0.1, function() print('still here') end)\nerror('oops')").play("10");
    EXPECT_EQ(game.errors(), "main.lua:2: oops\n");
    EXPECT_EQ(game.printed, "still here\n");
}

TEST(Scripts, AWrongArgumentNamesTheFunctionWhatWasWantedAndWhatCame) {
    TestGame game;
    game.lua("wend.find(3)");
    EXPECT_EQ(game.errors(), "script.lua:1: wend.find: argument 1 (name) must be string, got 3\n");
    game.lua("hero:walk_to('far', 2)");
    EXPECT_EQ(game.errors(), "script.lua:1: Entity:walk_to: argument 1 (x) must be number, got \"far\"\n");
    game.lua("hero.move(1, 2)");
    EXPECT_THAT(game.errors(), HasSubstr("Entity:move: call it with a colon"));
    game.lua("hero:move(0/0, 2)");
    EXPECT_THAT(game.errors(), HasSubstr("Entity:move: dx must be from -1048576 to 1048576, got nan"));
    game.lua("hero:jump(1, 2, { hieght = 3 })");
    EXPECT_THAT(game.errors(), HasSubstr("did you mean \"height\"?"));
    game.lua("hero.collider.solid = 1");
    EXPECT_EQ(game.errors(), "script.lua:1: collider.solid must be true or false, got 1\n");
    game.lua("wend.tick = 1");
    EXPECT_EQ(game.errors(), "script.lua:1: wend.tick can only be read\n");
}

TEST(Scripts, AMisspeltAssignmentIsPointedOut) {
    TestGame game;
    for (const char* slip : {"wend.camera.zom = 2", "hero.sped = 3", "hero.on_contatc = print"}) {
        game.lua(slip);
        EXPECT_THAT(game.errors(), HasSubstr("did you mean")) << slip;
    }
}

TEST(Scripts, AnUpdateCanBeReplacedOrClearedWhileItRuns) {
    TestGame game;
    game.lua(R"(wend.spawn{ on_update = function(self)
        print("first")
        self.on_update = function() print("second") self.on_update = nil end
      end })");
    game.play("5");
    EXPECT_EQ(game.printed, "first\nsecond\n");
}

TEST(Scripts, AListenerAddedByOneEventHearsTheNextOfTheSameTick) {
    TestGame game;
    game.lua(R"(local function pair(x, hook)
        wend.spawn("collidable", { x = x, y = 200, collider = { check_against = {} } })
        wend.spawn("collidable", { x = x, y = 200, name = "at " .. x, on_contact = hook })
      end
      pair(100)
      pair(200, function() wend.on("contact", function(self) print(self.name) end) end)
      pair(300))");
    game.play("2");
    EXPECT_EQ(game.printed, "at 200\nat 300\n");
}

TEST(Scripts, AVelocityOrAWalkerBringsTheFieldsOfMotion) {
    TestGame game;
    game.lua(R"(print(wend.spawn("collidable", { velocity = { x = 9 }, bounce = 1 }).motion.bounce,
                      wend.spawn("friendly", { x = 40, y = 40, mass = 3 }).motion.mass))");
    EXPECT_EQ(game.printed, "1.0\t3.0\n");
}

TEST(Scripts, CannotDestroyTheWholeParty) {
    TestGame game;
    game.lua("hero:destroy()");
    EXPECT_THAT(game.errors(), HasSubstr("the last member of the party cannot be destroyed"));
}

TEST(Scripts, AWarpAskedForDuringAnotherWaitsForItsOwnEnd) {
    TestGame game;
    game.lua("wend.warp(nil, { x = 20, y = 20 })");
    game.play("3").lua("print(wend.warp(nil, { x = 60, y = 20 }), hero.x)");
    EXPECT_EQ(game.play("60").printed, "true\t60.0\n");
}

TEST(Scripts, AStaleHandleIsAClearError) {
    TestGame game;
    game.lua("coin = wend.spawn('item', { name = 'coin', worth = 3 }) coin:destroy() coin:destroy()");
    game.play("2").lua("wend.spawn('item', { name = 'other' })");
    EXPECT_EQ(game.show("coin.alive, coin.name, coin.worth"), "false coin 3");
    game.lua("print(coin.x)");
    EXPECT_THAT(game.errors(), HasSubstr("script.lua:1: cannot use `x` of an entity that was destroyed"));
}

TEST(Scripts, OneInstanceOfAHookRunsAndOutlivesItsEntity) {
    TestGame game;
    game.lua(
        R"(local bell = wend.spawn{ on_ring = function(self, n) self:send('ring', 2) self:destroy() wend.wait(0.1) print(n) end }
                bell:send('ring', 1))");
    EXPECT_EQ(game.play("10").printed, "1\n");
}

TEST(Scripts, UpdateCannotWaitAndFailsOnce) {
    TestGame game;
    game.lua("wend.spawn{ on_update = function() print('once') wend.wait(1) end }");
    EXPECT_EQ(game.play("5").printed, "once\n");
    EXPECT_THAT(game.errors(), HasSubstr("wend.wait: this script cannot wait"));
}

TEST(Scripts, AnEndlessUpdateIsStoppedOnceForAllWhoShareIt) {
    TestGame game;
    game.lua("local looper = { on_update = function() print('in') while true do end end } for _ = 1, 50 do "
             "wend.spawn(looper) end");
    EXPECT_EQ(game.play("2").printed, "in\n");
    EXPECT_THAT(game.errors(), HasSubstr("script.lua:1"));
}

TEST(Scripts, HooksEndWithTheAreaAndMainDoesNot) {
    TestGame game;
    game.map(room(9, 9), {start_at(4, 4)}, "maps/b/b.tmx");
    game.write("maps/a/a.lua", R"(return {
        on_enter = function() local _ <close> = wend.input.lock() wend.wait(2) print("never") end,
        on_leave = function() print("leave") end })");
    game.write("maps/b/b.lua", "return { on_enter = function() print('enter', wend.area.map) end }");
    game.write("main.lua", "print('arrived', wend.warp('maps/b/b.tmx', 'start'))").play("200");
    EXPECT_EQ(game.printed, "leave\nenter\tmaps/b/b.tmx\narrived\ttrue\n");
    EXPECT_EQ(game.show("wend.input.locked"), "false");
}

TEST(Scripts, EventsReachListenersAndWaiters) {
    TestGame game;
    game.lua(R"(local payload = {}
        local listener = wend.on("boom", function(got) print("heard", got == payload) end)
        wend.start(function() print("woke", wend.wait_for("boom") == payload) end)
        wend.emit("boom", payload)
        listener:cancel()
        wend.emit("boom", payload))");
    EXPECT_EQ(game.printed, "heard\ttrue\nwoke\ttrue\n");
}

TEST(Scripts, TimersRepeatUntilTheySayStop) {
    TestGame game;
    game.lua("wend.every(0.1, function() print(wend.tick) return wend.tick < 18 end)");
    EXPECT_EQ(game.play("60").printed, "6\n12\n18\n");
}

TEST(Scripts, APauseStopsTheWorldAndOtherWaits) {
    TestGame game;
    game.lua("wend.after(0.5, function() print('timer', wend.tick) end) local _ <close> = wend.pause() wend.wait(1)");
    const Box before = game.box();
    EXPECT_EQ(game.play("59 right").box(), before);
    EXPECT_EQ(game.play("60").printed, "timer\t90\n");
}

TEST(Scripts, ComponentsAndSystemsCanBeLua) {
    TestGame game;
    game.write("prefabs/wisp.lua", "return { health = { points = 5 } }");
    game.map(room(9, 9), {start_at(1, 1), object("wisp", "wisp", 4, 4)});
    game.write("main.lua", R"(wend.component("health", { points = 1, regain = 2 })
        wend.find("hero").health = true
        wend.system(function()
          for _, each in ipairs(wend.with("health")) do each.health.points = each.health.points + each.health.regain end
        end))");
    EXPECT_EQ(game.play("3").show("hero.health.points, wend.find('wisp').health.points"), "7 11");
    EXPECT_EQ(game.show("#wend.with('health', 'walker')"), "1");
    game.lua("hero:disable('health')");
    EXPECT_EQ(game.play("3").show("hero.health.points, hero:has('health')"), "7 false");
    game.lua("wend.with('helth')");
    EXPECT_THAT(game.errors(), HasSubstr("did you mean \"health\"?"));
}

TEST(Scripts, AGameDeclaresActions) {
    TestGame game(R"(actions = { dash = { keys = { "Left Shift" } } },
                     hero = { extends = "playable", on_press = function(_, action) print(action) end })");
    EXPECT_EQ(game.play("5 dash").printed, "dash\n");
    EXPECT_EQ(game.show("wend.input.held('dash'), wend.input.pressed('dash')"), "true false");
}

TEST(Scripts, AMistakeInGameLuaStopsTheStart) {
    EXPECT_EQ(error_of([] { TestGame("veiw = { 1, 2 }").game(); }),
              "game.lua: no setting \"veiw\"; did you mean \"view\"?");
    EXPECT_THAT(error_of([] { TestGame("grounds = { ice = { blocks = 'enemey' } }").game(); }),
                HasSubstr("grounds.ice: no collision type \"enemey\"; did you mean \"enemy\"?"));
    EXPECT_THAT(error_of([] { TestGame("hero = ").game(); }), HasSubstr("game.lua:1:"));
}

TEST(Scripts, TwoGamesInOneProcessPlayAlike) {
    std::array<TestGame, 2> games;
    for (TestGame& game : games)
        game.write("main.lua", "wend.every(0.1, function() wend.spawn('item', { x = math.random(300), y = 9 }) end)");
    for (int round = 0; round < 30; ++round)
        EXPECT_EQ(games[0].play("2 left").game().hash(), games[1].play("2 left").game().hash());
    EXPECT_NE(games[0].play("1 left").game().hash(), games[1].play("1").game().hash());
}

TEST(Listeners, OfOneEntityHearOnlyItAndEndWithIt) {
    TestGame game;
    game.lua(R"(a, b = wend.spawn("friendly", { x = 40, y = 40 }), wend.spawn("friendly", { x = 40, y = 80 })
        wend.on("ring", function() print "all" end)
        own = a:on("ring", function(self, word) print(self == a, word) end)
        a:on("walk", function() print "walks" end)
        a:send("ring", "ding") b:send("ring")
        a.heading, b.heading = { x = 1 }, { x = 1 })");
    EXPECT_EQ(game.play("2").printed, "true\tding\nall\nall\nwalks\n");
    EXPECT_EQ(game.show("own:active(), a:destroy(), own:active()"), "true nil false");
}

TEST(Systems, GiveEachEntityItsTurnInATickOfItsOwn) {
    TestGame game;
    game.lua(R"(wend.component "slow" turns, load, calls = {}, {}, 0
        for index = 1, 6 do turns[index] = 0 wend.spawn("sprite", { x = 160, y = 160, slow = {}, index = index }) end
        wend.system(function(each)
          turns[each.index], load[wend.tick] = turns[each.index] + 1, (load[wend.tick] or 0) + 1
        end, { with = "slow", every = 0.05 })
        wend.system(function() calls = calls + 1 end, { every = 0.1 }))");
    EXPECT_EQ(game.play("12").show("table.concat(turns), table.concat(load), calls"), "444444 222222222222 2");
}

TEST(Systems, RunForTheMembersThatSomethingTouches) {
    TestGame game;
    game.lua(R"(wend.system(function(member) print(member.name) end, { party = true, touching = "item" })
        coin = wend.spawn("item", { x = 176, y = 160 }))");
    EXPECT_EQ(game.play("3").printed, "");
    game.lua("coin.x = 174");
    EXPECT_EQ(game.play("2").printed, "hero\nhero\n");
    game.lua("wend.system(print, { touching = 'item' })");
    EXPECT_NE(game.errors().find("`touching` needs `with` or `party`"), std::string::npos);
}

} // namespace
} // namespace wend::test
