#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

TEST(Walking, HasOneSpeedInEveryDirection) {
    for (const char* held : {"right", "up", "left down"}) {
        TestGame game;
        const Vec2 from = game.box().centre();
        EXPECT_NEAR((game.play(fmt::format("60 {}", held)).box().centre() - from).length().to_double(), 90, 0.05)
            << held;
    }
}

TEST(Walking, AHalfTiltedStickIsHalfSpeed) {
    TestGame game;
    for (int tick = 0; tick < 60; ++tick)
        game.game().tick({.stick = {50, 0}});
    EXPECT_EQ(game.box().centre().x, 205_px);
}

TEST(Walking, ASlowSpeedStaysTrue) {
    TestGame game;
    game.lua("snail = wend.spawn({}, { x = 10, velocity = { x = 0.125 } })");
    EXPECT_EQ(game.play("960").show("snail.x"), "12.0");
}

TEST(Walking, NeverTunnelsThroughAThinWall) {
    for (const int speed : {75, 105, 2400}) {
        TestGame game(fmt::format("hero = {{ extends = 'playable', speed = {} }}", speed));
        game.map(room(20, 3), {start_at(1, 1.5), object("wall", "", 6, 0, 0.5, 3)});
        EXPECT_EQ(game.play("120 right").box().right, 96_px) << speed;
    }
}

TEST(Walking, SlidesSteadilyAlongTenSolids) {
    TestGame game;
    game.map(room(20, 6), {start_at(1.2, 2.75)});
    game.lua("for i = 1, 10 do wend.spawn('collidable', { x = i * 16, y = 56, collider = { solid = true } }) end");
    Fixed last = game.box().left;
    game.after_tick = [&] { EXPECT_NEAR((game.box().left - std::exchange(last, game.box().left)).raw, 271, 1); };
    game.play("130 right down");
}

TEST(Cornering, SlipsPastAStatue) {
    TestGame game;
    game.map(room(12, 8),
             {start_at(2, 4), object("collidable", "statue", 5, 4, 1, 2, property("collider.solid", true))});
    EXPECT_GT(game.play("90 right").box().left, game.box("statue").right);
}

TEST(Solids, TellBothWhenTheyBlockAndCanWalkApart) {
    TestGame game(
        R"(hero = { extends = "playable", cornering = 0, on_blocked = function(_, other) print(other.name) end })");
    game.lua("wend.spawn('friendly', { name = 'a', x = 173, y = 160, on_blocked = function(_, other) print(other.name) "
             "end })");
    EXPECT_EQ(game.play("1 right").printed, "a\nhero\n");
    game.lua("hero.x = 172");
    EXPECT_LT(game.play("20 left").box().right, game.box("a").left);
}

TEST(Moves, ReturnWhatTheyHitAndTheTwinOnlyAsks) {
    TestGame game;
    game.map({"....#"}, {start_at(1, 0.5)});
    EXPECT_EQ(game.show("hero:can_move(10, 0), (hero:can_move(100, 0)), hero.x"), "true false 16.0");
    EXPECT_EQ(game.show("hero:move(10, 0), hero:move(100, 0).normal.x, hero.x"), "nil -1.0 58.0");
}

TEST(Contacts, BeginAndEndOnceWhereTheBodysOwnMaskMatches) {
    TestGame game("collision_types = { 'ghost' }");
    game.lua(R"(local function spot(name, against) wend.spawn{ name = name, x = 190, y = 160,
          collider = { type = "ghost", check_against = against },
          on_contact = function(self, other) print(self.name, "met", other.name) end,
          on_contact_end = function(self) print(self.name, "alone") end } end
        spot("keen", "player") spot("blind", "enemy"))");
    EXPECT_EQ(game.play("20 right").show("#hero:contacts(), #wend.contacts(), wend.find('blind'):contacts()[1].name"),
              "2 2 hero");
    EXPECT_EQ(game.play("30 right").printed, "keen\tmet\thero\nkeen\talone\n");
}

TEST(Contacts, NothingIsSentAboutADestroyedEntity) {
    TestGame game;
    game.lua(R"(local touch = { extends = "collidable", x = 20, y = 20, on_contact_end = print,
                                on_contact = function(self, other) print("hit") other:destroy() end }
                wend.spawn(touch) wend.spawn(touch))");
    EXPECT_EQ(game.play("5").printed, "hit\n");
}

TEST(Contacts, MasksReadBackAsTheyWereWritten) {
    TestGame game;
    game.lua("hero.collider.check_against = { 'all', '-warp' } hero.collider.type = 'enemy, item'");
    EXPECT_EQ(
        game.show(
            "table.concat(hero.collider.check_against, ','), table.concat(hero.collider.type, ','), hero:is('leader')"),
        "all,-warp item,enemy true");
}

TEST(Queries, FindBoxesRaysAndTheNearest) {
    TestGame game;
    game.map({"..........#.", "............"},
             {start_at(1, 0.5), object("enemy", "near", 4, 0.5), object("enemy", "far", 7, 0.5)});
    EXPECT_EQ(game.show("#wend.in_box(0, 0, 200, 16), #wend.in_box(0, 0, 200, 16, { type = 'enemy', floor = 0 })"),
              "3 2");
    EXPECT_EQ(game.show("wend.nearest(200, 8, 500, { type = 'enemy' }).name, wend.nearest(200, 8, 20)"), "far nil");
    EXPECT_EQ(
        game.show("wend.ray(16, 8, 190, 8, { except = hero }).entity.name, wend.ray(16, 8, 190, 8, { type = {} }).x"),
        "near 160.0");
    EXPECT_EQ(game.show("wend.ray(16, 24, 190, 24)"), "nil");
}

TEST(RigidBodies, PushOneAnotherUpToAWall) {
    TestGame game;
    game.map({".......#"},
             {start_at(1, 0.5), object("rigid_body", "near", 2, 0, 1, 1), object("rigid_body", "far", 4, 0, 1, 1)});
    const Fixed from = game.play("10 right").box("near").left;
    EXPECT_GE(game.play("20 right").box("near").left - from, 10_px);
    game.play("200 right");
    EXPECT_EQ(game.box("far").right, 112_px);
    EXPECT_EQ(game.box("near").right, 96_px);
    EXPECT_EQ(game.box().right, 80_px);
}

TEST(RigidBodies, TakeImpulsesByMassAndStopByFriction) {
    TestGame game;
    game.lua("crate = wend.spawn('rigid_body', { x = 20, y = 20, mass = 2, friction = 60 }) crate:impulse(120, 0)");
    EXPECT_EQ(game.show("crate.velocity.x"), "60.0");
    EXPECT_EQ(game.play("90").show("crate.velocity.x, crate.x"), "0.0 50.5");
}

TEST(RigidBodies, BounceOffWallsAndHandOnTheirSpeed) {
    TestGame game;
    game.lua(R"(local function ball(x, y, speed, bounce)
                  return wend.spawn('rigid_body', { x = x, y = y, friction = 0, bounce = bounce, velocity = { x = speed } }) end
                lone, cue, object = ball(12, 20, -60, 0.5), ball(20, 60, 60, 1), ball(40, 60, 0, 1))");
    EXPECT_EQ(game.play("10").show("lone.velocity.x, cue.velocity.x, object.velocity.x"), "30.0 0.0 60.0");
}

TEST(RigidBodies, DropIntoAPitOfTheirOwnSize) {
    TestGame game;
    game.map({"....O.."}, {start_at(1, 0.5), object("rigid_body", "crate", 2, 0, 1, 1)});
    EXPECT_FALSE(game.play("44 right, 60").entity("crate"));
}

TEST(Parents, CarryTheirChildrenAndRefuseACycle) {
    TestGame game;
    game.lua(
        "hat = wend.spawn({}, { x = hero.x, y = 100, parent = hero }) pin = wend.spawn({}, { x = 5, parent = hat })");
    EXPECT_EQ(game.play("10 right").show("hat.x, pin.x, #hero.children"), "175.0 20.0 1");
    game.lua("hero.parent = pin");
    EXPECT_THAT(game.errors(), HasSubstr("cycle"));
    game.lua("hat:destroy()");
    EXPECT_EQ(game.show("pin.alive"), "false");
}

TEST(Routes, GoRoundWallsPitsAndSolidsOrSayNo) {
    TestGame game;
    game.map({"...#.O..#.", "...#.O..#.", "........#."}, {start_at(0.5, 2.5), object("friendly", "baker", 1.5, 0.5)});
    game.lua("local baker = wend.find('baker') print(baker:walk_to(112, 8), baker.x, baker.y, baker:walk_to(152, 8))");
    EXPECT_EQ(game.play("200").printed, "true\t112.0\t8.0\tfalse\n");
}

TEST(Routes, GiveUpWhenTheWayStaysBlocked) {
    TestGame game;
    game.map({"........."}, {start_at(0.5, 0.5), object("friendly", "baker", 2, 0.5)});
    game.lua("print(wend.find('baker'):walk_to(130, 8))");
    game.lua("wend.spawn('collidable', { x = 80, y = 8, collider = { solid = true } })");
    EXPECT_EQ(game.play("300").printed, "false\n");
}

TEST(Sleep, FarEntitiesRestUntilTheLeaderComes) {
    TestGame game("activation = 100");
    game.map(room(40, 2), {start_at(1, 1)});
    game.lua(R"(local counter = { ticks = 0, on_update = function(self) self.ticks = self.ticks + 1 end }
                far, busy = wend.spawn(counter, { x = 300 }), wend.spawn(counter, { x = 600, always_active = true }))");
    EXPECT_EQ(game.play("60").show("far.awake, far.ticks, busy.ticks"), "false 0 60");
    EXPECT_EQ(game.play("130 right").show("far.awake, far.ticks > 0"), "true true");
    game.lua("wend.camera.follow(far)");
    EXPECT_EQ(game.play("130 left").show("far.awake"), "true");
}

TEST(Sleep, ASleepingSolidStillBlocks) {
    TestGame game("activation = 50");
    game.map(room(40, 1), {start_at(1, 0.5), object("door", "door", 30, 0, 1, 1)});
    game.lua("wend.spawn('enemy', { name = 'runner', x = 400, y = 8, always_active = true, heading = { x = 1 } })");
    EXPECT_EQ(game.play("120").box("runner").right, 480_px);
}

} // namespace
} // namespace wend::test
