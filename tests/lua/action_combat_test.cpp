#include "arena.hpp"

namespace wend::test {
namespace {

TEST(ActionCombat, BuiltInPrefabsStandStillAndHarmNobody) {
    Arena game;
    game.lua("a = wend.spawn('enemy', { x = 180, y = 160 }) wend.spawn('hazard', { x = 160, y = 160 })"
             "wend.spawn 'spawner' wend.spawn('projectile', { x = 160, y = 160 })");
    EXPECT_EQ(game.play("30 right, 1 attack, 60").show("me.health, a.x, a.state"), "10 180.0 idle");
}

TEST(Sword, HitsOnceWhatIsInReachAndKnocksItBack) {
    Arena game;
    // The hero's edge is at 166, so the sword ends at 180.
    game.lua("near = foe(185, 156, { health = 9 }) far = foe(186, 165, { health = 9 })"
             "behind = foe(147, 160, { health = 9 }) hero.facing = 'right' far.collider.solid = false");
    EXPECT_EQ(game.play("1 attack, 2").show("hero.state, health(near)"), "attack 9");
    EXPECT_EQ(game.play("1").show("health(near), near.state"), "6 hurt");
    EXPECT_EQ(game.play("30").show("hero.state, near.state, health(near), health(far), health(behind)"),
              "idle idle 6 9 9");
    EXPECT_NEAR(game.number("near:distance_to { x = 185, y = 156 }"), 16, 0.1);
}

TEST(Sword, HitsOnTheFramesThatItNames) {
    for (const char* loops : {"true", "false"}) {
        Arena game;
        game.lua(fmt::format(R"(
            hero.sprite.animations = {{ attack = {{ frames = {{ 1, 2, 3, 4 }}, fps = 10, loops = {} }} }}
            near, far = foe(160, 175, {{ health = 9, steady = true }}), foe(160, 200, {{ health = 9 }})
            hero:attack {{ frames = {{ 2, {{ frame = 4, reach = 40 }} }} }})",
                             loops));
        EXPECT_EQ(game.play("6").show("health(near), health(far)"), "9 9");
        EXPECT_EQ(game.play("12").show("health(near), health(far), near.y"), "6 9 175.0");
        EXPECT_EQ(game.play("6").show("health(near), health(far), hero.state"), "6 6 attack");
        EXPECT_EQ(game.play("3").show("hero.state"), "idle");
    }
}

TEST(Sword, TellsAGameWhatItCuts) {
    Arena game;
    game.lua(R"(wend.spawn("collidable", { x = 160, y = 175, on_hit = function(_, by) print("lever", by.name) end })
                wend.on("strike", function(_, box) print(box.x, box.y, box.width, box.height) end))");
    EXPECT_EQ(game.play("1 attack, 30").printed, "lever\thero\n150.0\t160.0\t20\t18.0\n");
}

TEST(Sword, StopsTheWorldForAMoment) {
    Arena game("", "", "hit_stop = 0.1");
    game.lua("foe(160, 175, { health = 9 })");
    int stopped = 0;
    game.after_tick = [&] { stopped += game.game().play().scripts.activities.any(&Activity::pauses) ? 1 : 0; };
    game.play("1 attack, 40");
    EXPECT_EQ(stopped, 6);
}

TEST(Contact, HurtsThenSparesForASecondOfBlinking) {
    Arena game;
    game.lua("foe(172, 160, { attack = 2, contact = { knockback = 0 } })");
    int unseen = 0;
    game.after_tick = [&] { unseen += game.entity().get<Sprite>().visible ? 0 : 1; };
    EXPECT_EQ(game.play("59").show("me.health"), "8");
    EXPECT_GT(unseen, 15);
    EXPECT_EQ(game.play("3").show("me.health"), "6");
    game.lua("wend.find('foe'):destroy()");
    EXPECT_EQ(game.play("70").show("hero.sprite.visible, hero.sprite.flash"), "true 0.0");
}

TEST(Contact, SparesThePartyWhileInputIsLocked) {
    Arena game;
    game.lua("foe(172, 160, { contact = 4 }) lock = wend.input.lock()");
    EXPECT_EQ(game.play("30").show("me.health, hero:hurt(1)"), "10 false");
    game.lua("lock:cancel()");
    EXPECT_EQ(game.play("20").show("me.health"), "6");
    EXPECT_NEAR(game.number("hero.x"), 144, 0.1);
}

TEST(Party, MembersNeverHurtEachOther) {
    Arena game;
    game.lua("a = foe(160, 170, { health = 5, contact = 3 }) wend.party.add(a) foe(20, 20, {})"
             "a:shoot({ projectile = 'projectile' }, hero)");
    EXPECT_EQ(game.play("1 attack, 40").show("me.health, health(a)"), "10 5");
}

TEST(Projectiles, FlyOverPitsStopAtWallsAndOutliveTheShooter) {
    Arena game("skills = { arrow = { projectile = 'projectile', power = 1 } }");
    game.map({"............", "...OO..#....", "............"}, {start_at(5.5, 1.5)});
    game.lua("tell 'impact' a = foe(13, 24, { attack = 2 }) a:shoot('arrow', hero) a:destroy()"
             "foe(170, 24, {}):shoot('arrow', hero)");
    EXPECT_EQ(game.play("25").show("me.health"), "10"); // 66 px between the boxes, at 2.5 a tick
    EXPECT_EQ(game.play("3").show("me.health"), "7");
    EXPECT_EQ(game.printed, "impact\t\tnil\nimpact\t\tentity 1 \"hero\"\n");
}

TEST(Projectiles, FanOutAndEndAtTheirRange) {
    Arena game;
    game.write("prefabs/dart.lua", "return { extends = 'projectile', speed = 60, range = 30 }");
    game.lua("shots = hero:shoot { projectile = 'dart', count = 3, spread = 90 }");
    EXPECT_EQ(game.play("20").show("shots[1].x, shots[2].y, shots[3].x"), "180.0 180.0 140.0");
    EXPECT_EQ(game.play("11").show("shots[1].alive"), "false");
}

TEST(Death, PaysExperienceMoneyAndLoot) {
    Arena game("items = { fang = {} }");
    game.lua(R"(tell "die" a = foe(160, 175, { health = 3, experience = 12, money = 7, loot = {
        { prefab = "item", count = 2 }, { item = "fang" }, { item = "fang", chance = 0 } } }))");
    EXPECT_EQ(game.play("1 attack, 10").show("a.state, a.collider.solid"), "dead false");
    EXPECT_EQ(game.play("60").show("a.alive, me.level, wend.inventory.money(), wend.inventory.count 'fang', "
                                   "#wend.in_box(0, 0, 320, 320, { type = 'item' })"),
              "false 2 7 1 2");
    EXPECT_EQ(game.printed, "die\tfoe\tentity 1 \"hero\"\n");
}

TEST(Death, CanBeTurnedIntoARecruit) {
    Arena game;
    game.lua(R"(a = foe(160, 175, { health = 3 },
        { on_die = function(self) wend.fighter(self):restore() wend.party.add(self) end }))");
    EXPECT_EQ(game.play("1 attack, 90").show("a.state, a.collider.solid, health(a), #wend.party.members"),
              "idle true 3 2");
}

TEST(Death, ComesToAnEnemyKnockedIntoAPit) {
    Arena game;
    game.map({"...OOO"}, {start_at(1.5, 0.5)});
    game.lua("a = foe(42, 8, { health = 99, experience = 4, loot = { { prefab = 'item' } } }) hero.facing = 'right'");
    EXPECT_EQ(game.play("1 attack, 15").show("a.state"), "fall");
    EXPECT_EQ(game.play("60").show("a.alive, me.experience"), "false 4");
    EXPECT_EQ(game.play("30").show("#wend.in_box(0, 0, 48, 16, { type = 'item' })"), "1");
}

TEST(Death, OfTheLeaderRunsTheGamesOwnEndingOnce) {
    Arena game("", "", "game_over = function() print 'over' wend.wait(1) me:restore() end");
    game.lua("hero:hurt(99)");
    EXPECT_EQ(game.play("30 right").show("hero.state, hero.x"), "dead 160.0");
    EXPECT_EQ(game.play("60").show("hero.state, me.health"), "idle 10");
    EXPECT_EQ(game.printed, "over\n");
}

TEST(Death, OfTheLeaderOffersAnotherTryFromTheEntrance) {
    Arena game;
    game.play("30 right").lua("hero:hurt(99)");
    EXPECT_EQ(game.play("120").show("wend.gui.top() ~= nil, wend.camera.fade > 0.5"), "true true");
    EXPECT_EQ(game.play("1 confirm, 90").show("hero.x, hero.state, me.health, wend.camera.fade, wend.input.locked"),
              "160.0 idle 10 0.0 false");
}

TEST(Death, OfAFollowerLastsFiveSeconds) {
    Arena game;
    game.lua("a = foe(140, 160, { health = 5 }) wend.party.add(a) a:hurt(9)");
    EXPECT_EQ(game.play("295").show("a.state"), "dead");
    EXPECT_EQ(game.play("10").show("a.state, health(a)"), "idle 1");
}

TEST(Grounds, HurtByAFallAndByStandingOnThem) {
    Arena game("grounds = { pit = { damage = 3 }, rock = { damage = 1 } }");
    game.map({"rrr..OOO"}, {start_at(4, 0.5)});
    EXPECT_EQ(game.play("20 right, 120").show("me.health, hero.state"), "7 idle");
    game.lua("hero.x = 24");
    EXPECT_EQ(game.play("150").show("me.health"), "4");
    game.lua("hero.x = 64");
    EXPECT_EQ(game.play("150").show("me.health"), "4");
}

TEST(Hazards, HurtThoseWhoStepInThem) {
    Arena game;
    game.lua("wend.spawn('hazard', { x = 190, y = 160, damage = 2 })");
    EXPECT_EQ(game.play("20 right, 100").show("me.health"), "8");
}

TEST(Throwing, HurtsWhatItStrikes) {
    Arena game;
    game.lua(R"(a = foe(160, 200, { health = 9 }) hero:lift(wend.spawn("item", { combat = { thrown = 4 },
        on_impact = function(self) self:destroy() end })))");
    EXPECT_EQ(game.play("1 use, 40").show("health(a), me.health"), "5 10");
}

TEST(HitStop, KeepsWhatIsPressedAndLetGoMeanwhile) {
    Arena game("actions = { shield = { keys = { 'Z' } } }", "", "hit_stop = 0.1");
    game.lua("for _, event in ipairs { 'press', 'release' } do hero:on(event, function() print(event) end) end "
             "function blow() hero._recovering = nil hero:hurt(1) end blow()");
    EXPECT_EQ(game.play("1, 1 shield, 1").printed, "");
    EXPECT_EQ(game.play("10").printed, "press\nrelease\n");
    game.printed.clear();
    game.play("1 shield").lua("blow()");
    EXPECT_EQ(game.play("1, 20 shield").printed, "press\nrelease\npress\n");
}

TEST(HitStop, AnyOtherPauseDropsPressesButNoRelease) {
    Arena game;
    game.lua("for _, event in ipairs { 'press', 'release' } do hero:on(event, function(_, a) print(event, a) end) end");
    game.play("1 use").lua("local _ <close> = wend.pause() wend.wait(0.2)");
    EXPECT_EQ(game.play("2, 1 cancel, 20").printed, "press\tuse\nrelease\tuse\n");
}

TEST(Attacks, AMissingAnimationNamesItsSkillAndSheetOnce) {
    Arena game("skills = { bow = { animation = 'draw' } }");
    game.lua("a = foe(176, 160, { health = 9 }, { speed = 0 }) hero:attack('bow', a) wend.wait(0.5) hero:attack 'bow'");
    EXPECT_LT(game.play("60").number("health(a)"), 9);
    const std::string errors = game.errors();
    EXPECT_THAT(errors, testing::HasSubstr(R"( has no animation "draw", which the skill "bow" of "hero" plays)"));
    EXPECT_EQ(std::count(errors.begin(), errors.end(), '\n'), 1);
}

} // namespace
} // namespace wend::test
