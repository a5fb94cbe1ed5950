#include "arena.hpp"

namespace wend::test {
namespace {

using testing::HasSubstr;

TEST(Sight, IsStoppedByWallsAndDoorsButNotByCharactersOrPits) {
    Arena game;
    game.map({".......", "..O.#..", "......."}, {start_at(0.5, 1.5)});
    game.lua("near = foe(24, 24) mid = foe(56, 24) far = foe(100, 24)");
    EXPECT_EQ(game.show("mid:can_see(hero), far:can_see(hero), mid:can_walk_straight(8, 24), "
                        "near:can_walk_straight(8, 24)"),
              "true false false true");
    game.lua("wend.spawn('door', { x = 40, y = 24 })");
    EXPECT_EQ(game.show("mid:can_see(hero)"), "false");
}

TEST(Sight, HasARangeAndACone) {
    Arena game;
    game.lua("far = foe(241, 160, {}, { ai = {} }) near = foe(160, 239, {}, { ai = { alert = 'stand' } })"
             "turned = foe(120, 160, {}, { facing = 'left', ai = { cone = 90, alert = 'stand' } })");
    EXPECT_EQ(game.play("13").show("far.state, near.state, turned.state"), "idle alert idle");
    game.lua("turned.facing = 'right'");
    EXPECT_EQ(game.play("13").show("turned.target == hero"), "true");
}

TEST(Chase, GoesRoundAPitAndHurtsByTouch) {
    Arena game;
    game.map({".......", "..OOO..", "..OOO..", "..OOO.."}, {start_at(0.5, 3)});
    game.lua("a = foe(100, 48, { contact = 1 }, { speed = 60, ai = { sight = 200 } })");
    EXPECT_EQ(game.play("200").show("a.alive, me.health < 10"), "true true");
}

TEST(Chase, EndsWhenTheTargetHasBeenOutOfSightForAWhile) {
    Arena game;
    game.lua("tell 'alert' tell 'calm' a = foe(100, 160, {}, { speed = 10, ai = {} })");
    game.play("20").lua("hero.x = 310");
    EXPECT_EQ(game.play("90").show("a.state"), "alert");
    EXPECT_EQ(game.play("50").show("a.state, a.target"), "idle nil");
    EXPECT_EQ(game.printed, "alert\tfoe\tentity 1 \"hero\"\ncalm\tfoe\tnil\n");
}

TEST(Chase, StopsWhileInputIsLocked) {
    Arena game;
    game.lua("a = foe(90, 160, {}, { speed = 20, ai = {} })");
    game.play("30").lua("lock = wend.input.lock()");
    const double x = game.play("12").number("a.x");
    EXPECT_GT(x, 90);
    EXPECT_EQ(game.play("60").number("a.x"), x);
}

TEST(Wander, StaysNearHomeAndOutOfPits) {
    Arena game;
    game.map({"..OOOOOOO", "..O.....O", "..O.....O", "..O.....O", "..OOOOOOO"}, {start_at(0.5, 0.5)});
    game.lua("a = foe(88, 40, {}, { ai = { calm = 'wander', sight = 0, roam = 30 } })");
    double furthest = 0;
    for (int second = 0; second < 40; ++second)
        furthest = std::max(furthest, game.play("60").number("a:distance_to { x = 88, y = 40 }"));
    EXPECT_GT(furthest, 15);
    EXPECT_LT(furthest, 45);
}

TEST(Patrol, WalksItsPathToAndFro) {
    Arena game;
    game.lua("a = foe(20, 20, nil, { speed = 120, ai = {}, path = { { x = 20, y = 20 }, { x = 80, y = 20 }, "
             "{ x = 80, y = 50 } } })");
    std::string visited;
    for (int tick = 0; tick < 300; ++tick) {
        const std::string at = game.play("1").show("math.floor(a.x + 0.5), math.floor(a.y + 0.5)") + ';';
        if ((at == "20 20;" || at == "80 50;") && !visited.ends_with(at))
            visited += at;
    }
    EXPECT_THAT(visited, HasSubstr("80 50;20 20;"));
}

TEST(Flee, RunsUntilItIsOutOfSight) {
    Arena game;
    game.lua("a = foe(140, 160, {}, { ai = { alert = 'flee' } })");
    EXPECT_GT(game.play("120").number("a:distance_to(hero)"), 120);
}

TEST(Ranged, KeepsItsDistanceAndShoots) {
    Arena game;
    game.lua("a = foe(140, 160, { weapon = { projectile = 'projectile', knockback = 0 } }, "
             "{ speed = 40, ai = { alert = 'keep_distance', rest = 2 } })");
    EXPECT_EQ(game.play("330").show("me.health"), "7");
    EXPECT_NEAR(game.number("a:distance_to(hero)"), 56, 9);
}

TEST(Bosses, ChangePhaseAsTheirHealthDrops) {
    Arena game;
    game.lua(R"(tell "phase" a = foe(120, 160, { health = 100, steady = true }, { ai = {
        alert = function() print "first" wend.wait(100) print "never" end,
        phases = { { below = 0.5, speed = 7, alert = function(_, target) print(target.name) wend.wait(100) end },
                   { below = 0.1, alert = "flee" } } } }))");
    game.play("30").lua("a:hurt(49)");
    game.play("30").lua("a:hurt(1)");
    EXPECT_EQ(game.play("30").printed, "first\nphase\tfoe\t2\nhero\n");
    EXPECT_EQ(game.show("a.speed"), "7.0");
}

TEST(EnemyScripts, AnErrorIsLoggedOnceAndStopsNobodyElse) {
    Arena game;
    game.lua("foe(120, 160, {}, { ai = { alert = function() error 'oops' end } })"
             "foe(200, 160, { contact = 1 }, { ai = {} })");
    EXPECT_EQ(game.play("60").show("me.health"), "9");
    EXPECT_EQ(game.errors(), "script.lua:1: oops\n");
}

TEST(EnemyScripts, EndWithTheirEnemy) {
    Arena game;
    game.lua("a = foe(120, 160, {}, { ai = { alert = function(self) wend.wait(1) print(self.x) end } })");
    game.play("30").lua("a:destroy()");
    EXPECT_EQ(game.play("90").printed, "");
}

TEST(Followers, FightAndThenRejoinTheTrail) {
    Arena game("party = { { extends = 'friendly', name = 'mate', combat = { attack = 2 }, ai = { rest = 0.4 } } }");
    game.lua("mate = wend.find 'mate' a = foe(220, 160, { health = 4, experience = 3 })");
    EXPECT_EQ(game.play("240").show("a.alive, me.experience, mate:has 'follower'"), "false 3 true");
    EXPECT_LT(game.play("80 left, 60").number("mate:distance_to(hero)"), 20);
}

TEST(Followers, AnEnemyWhoJoinsTurnsOnItsOwnKind) {
    Arena game;
    game.lua("a = foe(120, 160, { contact = 1 }, { ai = {} }) b = foe(220, 160, { health = 2 })");
    game.play("13").lua("wend.party.add(a)");
    EXPECT_EQ(game.play("300").show("b.alive, me.health, a.target"), "false 10 nil");
}

TEST(Spawners, KeepToTheirLimitsAndTellWhenCleared) {
    Arena game;
    game.lua(R"(tell "cleared" made = {} wend.spawn("spawner", { x = 60, y = 60, spawns = "enemy", every = 0.5,
        max = 2, total = 3, on_made = function(_, each) made[#made + 1] = each end }))");
    EXPECT_EQ(game.play("200").show("#made"), "2");
    game.lua("made[1]:destroy() made[2]:destroy()");
    EXPECT_EQ(game.play("200").show("#made"), "3");
    EXPECT_EQ(game.printed, "");
    game.lua("made[3]:destroy()");
    EXPECT_EQ(game.play("10").printed, "cleared\t\tnil\n");
}

TEST(GameOver, TryingAgainStartsTheAreaAfresh) {
    Arena game;
    game.map(room(20, 20), {start_at(10, 10), object("enemy", "guard", 2, 2)});
    game.lua("wend.find('guard'):destroy() wend.spawn('item', { name = 'litter' }) hero.x = 40 hero:hurt(10)");
    game.play("100, 1 confirm, 60");
    EXPECT_EQ(game.show("wend.find 'guard' ~= nil, wend.find 'litter', hero.x, me.health, hero.state, "
                        "wend.camera.fade, wend.input.locked"),
              "true nil 160.0 10 idle 0.0 false");
}

TEST(Followers, LineUpAfterAWarpOnFirmGround) {
    Arena game("party = { { extends = 'friendly', name = 'a' }, { extends = 'friendly', name = 'b' } }");
    game.map({"..#..", ".....", "...O.", "....."}, {start_at(0.5, 3.5)});
    game.lua("a, b = wend.find 'a', wend.find 'b' wend.warp(nil, { x = 40, y = 40 }, { facing = 'down' })");
    EXPECT_EQ(game.play("40").show("a.x, a.y, b.x, b.y"), "40.0 24.0 24.0 40.0");
}

TEST(QuietTicks, AllocateNothingInLua) {
    Arena game("party = { { extends = 'friendly', combat = {}, ai = {} } }, activation = 100");
    game.lua("foe(10, 10, { contact = 1 }, { ai = {} }) wend.spawn('door', { x = 200, y = 160, open = true })");
    game.play("60");
    lua_State* lua = game.game().play().scripts.lua();
    const auto bytes = [&] { return lua_gc(lua, LUA_GCCOUNT) * 1024 + lua_gc(lua, LUA_GCCOUNTB); };
    const int quiet = bytes();
    game.play("60");
    EXPECT_EQ(bytes(), quiet);
    game.lua("hero.x, hero.y = 60, 60");
    const int woken = bytes();
    game.play("12");
    EXPECT_NE(bytes(), woken);
}

TEST(Enemies, AScriptKeepsItsTargetWhenAFollowerComesNearer) {
    Arena game;
    game.lua("wend.party.add(wend.spawn('friendly', { x = 144, y = 160 })) begun, ended = 0, 0 "
             "foe(190, 220, {}, { ai = { sight = 200, alert = function() "
             "begun = begun + 1 wend.wait(2) ended = ended + 1 end } })");
    EXPECT_EQ(game.play("48 right, 48 left, 48 right, 48 left").show("begun, ended"), "2 1");
}

} // namespace
} // namespace wend::test
