#include "arena.hpp"

namespace wend::test {
namespace {

using testing::HasSubstr;

TEST(Damage, IsPowerPlusAttackLessDefenseAndAtLeastOne) {
    Arena game;
    game.lua("a = foe(40, 40, { health = 50, defense = 2 }) hero:hit(a, { power = 4 })");
    EXPECT_EQ(game.show("health(a)"), "45"); // 4 + 3 - 2
    game.lua("b = foe(80, 40, { health = 50, defense = 99 }) hero:hit(b, 'attack')");
    EXPECT_EQ(game.show("health(b)"), "49");
    game.lua("hero:hit(b, { power = 6, stat = 'magic', against = false })");
    EXPECT_EQ(game.show("health(b)"), "43"); // 6 + 0 - 0
}

TEST(Damage, ElementsMultiplyCancelAndHeal) {
    Arena game("elements = { 'fire', 'ice', 'slime' }");
    game.lua("a = foe(40, 40, { health = 50, takes = { fire = 1.5, ice = 0, slime = -1 } })");
    EXPECT_EQ(game.lua("for _, each in ipairs { 'fire', 'ice', 'slime' } do "
                       "hero:hit(a, { element = each }) print(health(a)) end"),
              "45\n45\n48\n"); // 4.5 rounds to 5
}

TEST(Damage, ACriticalDoublesAndAMissDoesNothing) {
    Arena game;
    game.lua("a = foe(40, 40, { health = 50 }) hero:hit(a, { critical = 1 }) hero:hit(a, { accuracy = 0 })");
    EXPECT_EQ(game.show("health(a)"), "44");
}

TEST(Damage, VarianceCoversItsRangeAndNoMore) {
    Arena game;
    EXPECT_EQ(game.lua(R"(local a, least, most = foe(40, 40, { health = 1e6 }), 99, 0
        for _ = 1, 200 do
          local before = health(a)
          hero:hit(a, { power = 17, variance = 0.25 })
          least, most = math.min(least, before - health(a)), math.max(most, before - health(a))
        end
        print(least, most))"),
              "15\t25\n");
}

TEST(Damage, TheFormulaCanBeReplacedAndUseTheGamesOwnStats) {
    Arena game("", "luck = 7",
               "stats = { luck = 2 }, damage = function(a, b) return a:stat 'luck' * b:stat 'luck' end");
    game.lua("a = foe(40, 40, { health = 50 }) hero:hit(a, 'attack')");
    EXPECT_EQ(game.show("health(a)"), "36");
}

TEST(Levels, ComeAtTenThirtyAndSixtyAndGrowStats) {
    Arena game("skills = { fire = {} }", "growth = { health = 4, attack = 0.5 }, learns = { fire = 3 }");
    game.lua("tell 'level_up' me.health = 6");
    EXPECT_EQ(game.show("me:gain(9), me.level, #me:skills()"), "0 1 0");
    game.lua("me:gain(21)");
    EXPECT_EQ(game.printed, "level_up\thero\t2\nlevel_up\thero\t3\n");
    EXPECT_EQ(game.show("me.health, me:stat 'health', me:stat 'attack', me:skills()[1]"), "14 18 4 fire");
    game.lua("short, enough = me:gain(29), me:gain(1)");
    EXPECT_EQ(game.show("short, enough"), "0 1");
}

TEST(Levels, EndWithTheGamesTable) {
    Arena game("", "", "levels = { 5, 8 }");
    EXPECT_EQ(game.show("me:gain(1000), me.level, me.experience"), "2 3 1000");
}

TEST(Equipment, AddsStatsSkillsResistanceAndAWeapon) {
    Arena game(R"(elements = { "fire" }, skills = { cleave = {} }, items = { axe = { slot = "hand", weapon = "cleave",
        stats = { attack = 4, health = 5 }, takes = { fire = 0.5 }, skills = { "cleave" } } })");
    game.lua("wend.inventory.add 'axe' wend.inventory.equip(hero, 'axe') me:restore()");
    EXPECT_EQ(game.show("me:stat 'attack', me.health, me:takes 'fire', me:weapon(), #me:skills()"),
              "7 15 0.5 cleave 1");
    game.lua("wend.inventory.unequip(hero, 'hand')");
    EXPECT_EQ(game.show("me:stat 'attack', me.health"), "3 10");
}

TEST(Items, HealOnlyThoseWhoNeedIt) {
    Arena game("items = { potion = { effect = { heals = 6 } } }");
    game.lua("wend.inventory.add('potion', 2)");
    EXPECT_EQ(game.show("wend.inventory.use 'potion'"), "false");
    game.lua("me.health = 3");
    EXPECT_EQ(game.show("wend.inventory.use 'potion', me.health, wend.inventory.count 'potion'"), "true 9 1");
}

TEST(Skills, CostManaAndCoolDown) {
    Arena game("skills = { cure = { cost = 2, heals = 3, cooldown = 1 } }");
    EXPECT_EQ(game.lua("me.health = 1 print(hero:attack 'cure')"), "true\n");
    EXPECT_EQ(game.play("30").show("me.health, me.mana, hero:attack 'cure'"), "4 3 false");
    EXPECT_EQ(game.play("31").show("hero:attack 'cure'"), "true");
    EXPECT_EQ(game.play("70").show("me.health, me.mana, hero:attack 'cure'"), "7 1 false");
}

TEST(Statuses, HurtEachTurnChangeStatsAndEnd) {
    Arena game("statuses = { poison = { turns = 3, damage = 2, stats = { attack = 0.5 }, tint = '#00ff00' } }");
    game.lua("own = hero.sprite.tint me:inflict 'poison'");
    EXPECT_EQ(game.play("61").show("me.health, me:stat 'attack', hero.sprite.tint == own"), "8 1 false");
    EXPECT_EQ(game.play("300").show("me.health, me:stat 'attack', hero.sprite.tint == own"), "4 3 true");
}

TEST(Statuses, StunAndCanBeResistedOrCured) {
    Arena game("statuses = { sleep = { stuns = true } }");
    game.lua("a = foe(40, 40, { takes = { sleep = 0 } }) spell = { power = false, inflicts = { sleep = 1 } }"
             "hero:hit(a, spell) a:hit(hero, spell)");
    EXPECT_EQ(game.play("30 right, 1 attack").show("a.state, hero.state, hero.x, me.health"), "idle stunned 160.0 10");
    game.lua("hero:hit(hero, { cures = { 'sleep' } })");
    EXPECT_GT(game.play("10 right").number("hero.x"), 170);
}

TEST(CombatData, EachUndefinedNameIsReportedAsItIsRead) {
    Arena game(R"(elements = { "fire" }, statuses = { burn = {} }, items = { bomb = { effect = "blaz" } },
                  skills = { blaze = { element = "fira", inflicts = { burnt = 1 }, powr = 1, cost = -1 } })");
    game.write("prefabs/imp.lua", R"(return { extends = "enemy", ai = { alert = "chace" },
        combat = { helth = 3, weapon = "blase", loot = { { item = "bom" }, { prefab = "imps" }, {} } } })");
    game.lua("wend.prefab('imp')");
    const std::string logged = game.errors();
    for (const char* message :
         {R"(skills.blaze.element: no element "fira"; did you mean "fire"?)", R"(no status "burnt")",
          R"(no key "powr"; did you mean "power"?)", "skills.blaze.cost must be a whole number from 0, got -1",
          R"(items.bomb.effect: no skill "blaz")", R"(ai.alert: no behaviour "chace"; did you mean "chase"?)",
          R"(combat: no key "helth"; did you mean "health"?)", R"(combat.weapon: no skill "blase")",
          R"(combat.loot[1].item: no item "bom")", R"(no prefab "imps")", "loot[3]: it needs either"})
        EXPECT_THAT(logged, HasSubstr(message));
}

TEST(CombatData, AMistakeInASpawnedEnemyIsLoggedOnce) {
    Arena game;
    game.lua("for x = 1, 3 do foe(x * 30, 40, { weapon = 'club' }) end");
    const std::string logged = game.errors();
    EXPECT_THAT(logged, HasSubstr(R"(no skill "club")"));
    EXPECT_EQ(std::count(logged.begin(), logged.end(), '\n'), 1);
}

TEST(CombatRules, DecimalsRoundAsTheyDoOnPaper) {
    Arena game("elements = { 'fire' }, items = { lamp = { price = 90 } }");
    game.lua("a = foe(40, 40, { health = 90, takes = { fire = 0.7 } }, { ai = { phases = { { below = 0.7 } } } })"
             "tell 'phase' wend.fighter(a).health = 90 * 0.7");
    EXPECT_EQ(game.show("health(a)"), "63");
    EXPECT_EQ(game.printed, "phase\tfoe\t2\n");
    game.lua("hero:hit(a, { power = 45, stat = false, element = 'fire' }) wend.inventory.add 'lamp'");
    EXPECT_EQ(game.show("health(a), require('wend.trade').offers({}, 0.7).lamp"), "31 63");
}

TEST(CombatRules, ASkillThatOnlyInflictsDoesNoDamage) {
    Arena game("statuses = { sleep = {} }");
    game.lua("a = foe(40, 40, { health = 9 }) hero:hit(a, { inflicts = { sleep = 1 } })");
    EXPECT_EQ(game.show("health(a), wend.fighter(a).statuses.sleep"), "9 true");
    game.lua("hero:hit(a, { power = 0, inflicts = { sleep = 1 } })");
    EXPECT_EQ(game.show("health(a)"), "6");
}

TEST(CombatRules, ASecondStatusHasAWholeFirstTurn) {
    Arena game("statuses = { slow = { turns = 5 }, dazed = { turns = 1 } }");
    game.lua("me:inflict 'slow' wend.wait(0.9) me:inflict 'dazed'");
    EXPECT_EQ(game.play("110").show("me.statuses.slow, me.statuses.dazed"), "4 1");
    EXPECT_EQ(game.play("6").show("me.statuses.slow, me.statuses.dazed"), "4 nil");
}

} // namespace
} // namespace wend::test
