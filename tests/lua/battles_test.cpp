#include "arena.hpp"

namespace wend::test {
namespace {

using testing::HasSubstr;

/// An arena with a rat of 7 health, 2 attack and 5 agility, and an ogre. `story` is the Adventure Log.
class Battlefield : public Arena {
public:
    explicit Battlefield(std::string_view settings = "", std::string_view hero = "", std::string_view rat = "")
        : Arena(fmt::format("ticker = false, {}", settings), hero,
                "hit_stop = 0, game_over = function() print 'game over' end") {
        write("prefabs/rat.lua", fmt::format(R"(return {{ extends = "enemy", combat = {{ health = 7, attack = 2,
            agility = 5, experience = 6, money = 3, {} }} }})",
                                             rat));
        write("prefabs/ogre.lua", R"(return { extends = "enemy", combat = { health = 99, attack = 6 } })");
        log.listener = [this, earlier = log.listener](const LogLine& line) {
            story += line.level == LogLevel::story ? line.text + ' ' : "";
            earlier(line);
        };
    }

    /// Fights by the rules alone. `choose` is the body of the party's script. Gives each turn, then the outcome.
    std::string fight(std::string_view encounter, std::string_view choose = "return 'attack'") {
        return lua(fmt::format(R"(
            local setup, choices = require "wend.battle.setup", require "wend.battle.choices"
            local encounter, told = setup.encounter({}), {{}}
            battle = setup.battle(encounter, setup.fighters(setup.members()), setup.fighters(encounter.enemies))
            local function consult(fighter, script) return choices.by_script(script, fighter, battle) end
            local outcome = require("wend.battle.turns").run(battle, {{
              consult = consult,
              choose = function(fighter) return consult(fighter, function(self) {} end) end,
              after = function(deed)
                local impact = deed.impacts[1]
                told[#told + 1] = deed.user.id .. ":" .. (impact and (impact.damage or impact.healed) or deed.kind)
              end,
            }})
            print(table.concat(told, " ") .. " " .. outcome))",
                               encounter, choose));
    }

    /// Presses `confirm`, which attacks the first enemy, until the battle is over.
    void mash() {
        play("2");
        for (int presses = 0; presses < 400 && show("wend.paused") == "true"; ++presses)
            play("1 confirm, 5");
        ASSERT_EQ(show("wend.paused, wend.input.locked"), "false false");
    }

    void await_menu() {
        for (int ticks = 0; ticks < 900 && show("wend.gui.top() ~= nil") == "false"; ++ticks)
            play("1");
        play("1");
    }

    std::string story;
};

TEST(BattleRules, RoundsGoByAgility) {
    Battlefield game;
    EXPECT_EQ(game.fight("'rat'"), "hero:3 rat:2 hero:3 rat:2 hero:3 won\n");
    EXPECT_EQ(game.fight("'ogre'"), "hero:3 ogre:6 hero:3 ogre:6 lost\n"); // Of equals, the party goes first.
    EXPECT_EQ(game.show("me.health"), "10");
}

TEST(BattleRules, GaugesGiveTwiceTheTurnsForTwiceTheAgility) {
    Battlefield game("", "", "health = 13");
    EXPECT_EQ(game.fight("{ 'rat', order = 'gauges' }"), "hero:3 hero:3 rat:2 hero:3 hero:3 rat:2 hero:3 won\n");
}

TEST(BattleRules, ASurpriseIsAFreeTurn) {
    Battlefield game;
    EXPECT_EQ(game.fight("{ 'rat', first = 'party' }"), "hero:3 hero:3 rat:2 hero:3 won\n");
    EXPECT_EQ(game.fight("{ 'rat', first = 'enemies', order = 'gauges' }"), "rat:2 hero:3 hero:3 rat:2 hero:3 won\n");
}

TEST(BattleRules, GuardingHalvesDamageUntilTheNextTurn) {
    Battlefield game;
    EXPECT_EQ(game.fight("'ogre'", "return self.turns == 1 and { guard = true } or 'attack'"),
              "hero:guard ogre:3 hero:3 ogre:6 hero:3 ogre:6 lost\n");
}

TEST(BattleRules, SkillsCostManaAndCanHitAll) {
    Battlefield game("skills = { quake = { cost = 3, power = 2, target = 'enemies' } }");
    EXPECT_EQ(game.fight("{ 'rat', 'rat' }", "return 'quake'"), "hero:5 rat:2 rat:2 hero:3 rat:2 hero:3 won\n");
    EXPECT_EQ(game.show("battle.party[1].mana, battle.enemies[2]:name()"), "2 Rat B");
}

TEST(BattleRules, ItemsRunOut) {
    Battlefield game("items = { potion = { effect = { heals = 5 } } }");
    game.lua("wend.inventory.add 'potion'");
    EXPECT_EQ(game.fight("'ogre'", "return self.turns > 1 and { item = 'potion' } or 'attack'"),
              "hero:3 ogre:6 hero:5 ogre:6 hero:pass ogre:6 lost\n");
}

TEST(BattleRules, StatusesStunAndHurtForTheirTurns) {
    Battlefield game("statuses = { web = { turns = 2, stuns = true, damage = 1 } }");
    EXPECT_EQ(game.fight("'rat'", "return self.turns == 1 and { skill = { inflicts = { web = 1 }, stat = false } }"
                                  " or 'attack'"),
              "hero:1 rat:stunned rat:1 hero:3 rat:stunned rat:1 hero:3 won\n");
}

TEST(BattleRules, TheFallenCanOnlyBeRevived) {
    Battlefield game("party = { 'rat' }, skills = { raise = { revives = true, heals = 4 } }");
    game.lua("wend.fighter(wend.find 'rat').health = 0");
    EXPECT_EQ(game.fight("{ 'ogre', max_turns = 1 }", "return 'raise'"), "hero:4 drawn\n");
    EXPECT_EQ(game.show("battle.party[2].health"), "4");
}

TEST(BattleRules, AnEnemyThatFleesIsGone) {
    Battlefield game("", "", "choose = function(self) return self.health < 4 and { flee = true } or nil end");
    game.lua("wend.battle 'rat'");
    game.mash();
    EXPECT_EQ(game.show("me.health, me.experience"), "8 0");
}

TEST(BattleRules, ABattleThatNobodyCanWinIsDrawn) {
    Battlefield game("", "", "choose = function() return { guard = true } end");
    game.lua("odds = wend.simulate_battle('rat', { times = 2, choose = function() return {} end })");
    EXPECT_EQ(game.show("odds.drawn, odds.turns"), "2 1000.0");
}

TEST(Simulation, ReportsTheOddsAndLeavesThePartyAlone) {
    // The hero needs one hit, and lives for two tries at a half each.
    Battlefield game("items = { potion = { effect = { heals = 5 } } }", "weapon = { power = 99, accuracy = 0.5 }");
    game.lua("wend.inventory.add 'potion' odds = wend.simulate_battle 'ogre'");
    EXPECT_NEAR(game.number("odds.win_rate"), 0.75, 0.04);
    EXPECT_EQ(game.show("odds.won + odds.lost, me.health, me.experience, wend.inventory.count 'potion'"),
              "1000 10 0 1");
}

TEST(Simulation, FleeingGoesByTheShareOfAgility) {
    Battlefield game;
    game.lua("run = { times = 600, choose = function() return { flee = true } end }");
    EXPECT_NEAR(game.number("wend.simulate_battle({ 'rat', max_turns = 1 }, run).fled"), 400, 35); // 10 / (10 + 5)
    game.lua("run.times = 5");
    EXPECT_EQ(game.show("wend.simulate_battle({ 'rat', flee = false }, run).lost"), "5");
}

TEST(Simulation, TriesOtherLevels) {
    Battlefield game("", "growth = { attack = 20 }");
    EXPECT_EQ(game.show("wend.simulate_battle('ogre', { times = 3, level = 3 }).won, "
                        "wend.simulate_battle('ogre', { times = 3, level = 4 }).won, me.level"),
              "0 3 1");
}

TEST(Battles, AreWonWithRewardsAndLinesInTheLog) {
    Battlefield game("items = { tail = {} }", "", "experience = 10, loot = { { item = 'tail' } }");
    game.lua("print(wend.battle { 'rat' })");
    game.mash();
    EXPECT_EQ(game.printed, "won\n");
    EXPECT_EQ(game.show("me.health, me.level, wend.inventory.money(), wend.inventory.count 'tail'"), "6 2 3 1");
    EXPECT_THAT(game.story, HasSubstr("Rat appears! Hero attacks. Rat takes 3 damage. Rat attacks. Hero takes 2"));
    EXPECT_THAT(game.story,
                HasSubstr("Rat falls. Victory! Experience: +10 Money: +3 Found: tail. Hero reaches level 2!"));
    EXPECT_TRUE(game.game().play().stage.canvases.empty());
    EXPECT_GT(game.play("10 right").number("hero.x"), 170);
}

TEST(Battles, GiveNoExperienceToTheFallen) {
    Battlefield game;
    game.lua("mate = wend.spawn('friendly', { x = 140, y = 160, combat = { health = 5 } }) wend.party.add(mate)"
             "wend.fighter(mate).health = 0 wend.battle { 'rat' }");
    game.mash();
    EXPECT_EQ(game.show("me.experience, wend.fighter(mate).experience, wend.fighter(mate).health"), "6 0 1");
}

TEST(Battles, EndForTheirListenersWhenCutShort) {
    Battlefield game;
    game.lua("wend.on('battle_ended', function(outcome) print(outcome, wend.paused) end)"
             "task = wend.start(function() wend.battle 'rat' end)");
    game.await_menu();
    EXPECT_EQ(game.lua("task:cancel()"), "nil\tfalse\n");
}

TEST(Battles, MenusLeadToSkillsItemsAndTargets) {
    Battlefield game("skills = { zap = { cost = 2, power = 9 } }, items = { potion = { effect = { heals = 5 } } }",
                     "skills = { 'zap' }");
    game.lua("wend.inventory.add('potion', 2) wend.battle { 'rat', 'rat', order = 'gauges', flee = 1 }");
    game.await_menu();
    game.play("1 confirm, 2, 1 cancel, 2, 1 down, 2, 1 confirm, 2, 1 confirm, 2, 1 down, 2, 1 confirm, 2").lua("");
    game.await_menu();
    game.play("1 down, 2, 1 down, 2, 1 confirm, 2, 1 confirm, 2, 1 confirm, 2");
    game.await_menu();
    game.play("1 right, 2, 1 down, 2, 1 confirm, 200");
    EXPECT_THAT(game.story, HasSubstr("Hero uses Zap. Rat B takes 12 damage. Rat B falls. Hero uses potion."));
    EXPECT_THAT(game.story, HasSubstr("Hero tries to flee. You got away."));
    EXPECT_EQ(game.show("me.mana, wend.inventory.count 'potion', me.experience, wend.paused"), "3 1 0 false");
}

TEST(Battles, ADefeatEndsTheGameUnlessItMayBeLost) {
    Battlefield game;
    game.lua("print(wend.battle { 'ogre', can_lose = true })");
    game.mash();
    EXPECT_EQ(game.play("9").show("me.health, hero.state"), "1 idle");
    game.lua("wend.battle 'ogre'");
    game.mash();
    EXPECT_EQ(game.play("9").printed, "lost\ngame over\n");
}

TEST(Battles, BeginByTouchAndRemoveTheEnemy) {
    Battlefield game("battles = { pair = { 'rat', 'rat' } }", "health = 50");
    game.lua("tell 'fought' a = wend.spawn('rat', { name = 'a', x = 180, y = 160, battle = 'pair' })");
    game.play("10 right");
    game.mash();
    EXPECT_EQ(game.show("a.alive, me.experience"), "false 12");
    EXPECT_EQ(game.printed, "fought\ta\twon\n");
}

TEST(Battles, BeginWithASurpriseWhenTheLeaderStrikesFirstAndGiveTimeToGetAway) {
    Battlefield game("battle = { flee = 1 }");
    game.lua("a = wend.spawn('rat', { x = 160, y = 176, battle = 'rat' })");
    game.play("1 attack");
    game.await_menu();
    game.play("1 right, 2, 1 down, 2, 1 confirm, 130");
    EXPECT_EQ(game.story, "You strike first! Hero tries to flee. You got away. ");
    EXPECT_EQ(game.play("40 down").show("wend.paused, health(a)"), "false 7");
    EXPECT_EQ(game.play("70 down").show("wend.paused"), "true");
}

TEST(Battles, AnErrorInASkillIsLoggedAndTheBattleGoesOn) {
    Battlefield game("", "", "weapon = { on_hit = function() error 'oops' end }");
    game.lua("print(wend.battle 'rat')");
    game.mash();
    EXPECT_EQ(game.printed, "won\n");
    EXPECT_THAT(game.errors(), HasSubstr("prefabs/rat.lua:2: oops"));
}

TEST(Battles, BeginInAZoneAfterSomeSteps) {
    Battlefield game;
    game.lua("wend.spawn('encounters', { x = 260, y = 160, battles = 'rat', steps = 1, collider = { width = 60 } })");
    EXPECT_EQ(game.play("40 right").show("wend.paused"), "false");
    EXPECT_EQ(game.play("25 right").show("wend.paused"), "true");
    game.mash();
    EXPECT_EQ(game.show("me.experience"), "6");
}

TEST(Battles, AnEnemysFaultyScriptLosesItsTurnOnly) {
    Battlefield game("", "", R"(health = 13, choose = function(self)
        if self.turns == 1 then error "oops" elseif self.turns == 2 then return "bit" end
        if self.turns == 3 then wend.wait_for "never" end
        while true do end end)");
    game.lua("print(wend.battle 'rat')");
    game.mash();
    EXPECT_EQ(game.printed, "won\n");
    EXPECT_EQ(game.show("me.health"), "10");
    const std::string logged = game.errors();
    EXPECT_THAT(logged, HasSubstr("prefabs/rat.lua:3: oops"));
    EXPECT_THAT(logged, HasSubstr(R"(the choice of "rat": no skill "bit")"));
    EXPECT_THAT(logged, HasSubstr("prefabs/rat.lua:5: "));
}

TEST(Battles, ACancelledScriptLeavesNothingBehind) {
    Battlefield game;
    game.lua("task = wend.start(function() wend.battle 'rat' end)");
    game.await_menu();
    game.lua("task:cancel()");
    EXPECT_EQ(game.play("60").show("wend.paused, wend.input.locked"), "false false");
    EXPECT_TRUE(game.game().play().stage.canvases.empty());
}

TEST(Battles, MistakesAreNamed) {
    Battlefield game("battles = { pack = { 'rats', 'friendly', order = 'gauge' }, none = {} }");
    game.lua("wend.battle 'pak' ");
    const std::string logged = game.errors();
    for (const char* message :
         {R"(battles.pack[1]: no prefab "rats"; did you mean "rat"?)", R"(the prefab "friendly" has no `combat`)",
          R"(no order "gauge")", "battles.none: it needs from 1 to 8 enemies", R"(did you mean "pack"?)"})
        EXPECT_THAT(logged, HasSubstr(message));
}

TEST(BattleRules, AStatusThatOneGivesOneselfMeetsTheNextBlow) {
    Battlefield game("statuses = { braced = { turns = 1, stats = { defense = 4 } } }", "defense = 1, agility = 20");
    EXPECT_EQ(game.fight("{ 'ogre', max_turns = 4 }",
                         "return self.turns == 1 and { skill = { target = 'self', inflicts = { braced = 1 } } } or {}"),
              "hero:skill hero:statuses ogre:2 hero:pass hero:statuses ogre:5 drawn\n");
}

TEST(BattleRules, AnItemsCanUseSeesTheMemberAsItIsInTheBattle) {
    Battlefield game("items = { salve = { effect = { heals = 9 }, can_use = function(target) "
                     "return target.name == 'hero' and wend.fighter(target).health < 5 end } }",
                     "agility = 20");
    game.lua("wend.inventory.add('salve', 2)");
    EXPECT_EQ(game.fight("{ 'ogre', max_turns = 3 }", "return { item = 'salve' }"), "hero:pass ogre:6 hero:6 drawn\n");
    EXPECT_EQ(game.show("battle.bag.salve, me.health"), "1 10");
}

TEST(Battles, WhatAScriptAddsToTheBagIsNotUsedUpWithAnother) {
    Battlefield game("items = { salve = { effect = { heals = 1 } } }");
    game.lua("wend.inventory.add 'salve' wend.on('battle_started', function(b) battle = b "
             "wend.inventory.add('salve', 2) end) wend.battle 'ogre'");
    game.await_menu();
    game.play("1 down, 1, 1 down, 1, 1 confirm, 2, 1 confirm, 2, 1 confirm, 2");
    game.await_menu();
    EXPECT_EQ(game.show("wend.inventory.count 'salve', battle.bag.salve"), "2 2");
}

TEST(Simulation, LeavesTheGamesDataAloneAndTellsNobody) {
    Battlefield game("items = { tea = {}, gem = {} }, quests = { thief = {} }");
    game.lua(R"(wend.inventory.add 'tea' tell 'money_changed' first = 0
        me.combat.weapon = { on_hit = function()
          first = first + (wend.saved.stole and 0 or 1)
          wend.saved.stole = true
          wend.inventory.remove 'tea' wend.inventory.add 'gem' wend.inventory.earn(1) wend.quests.start 'thief'
        end }
        wend.simulate_battle('rat', { times = 3 }))");
    EXPECT_EQ(game.show("first, wend.saved.stole, wend.inventory.count 'tea', wend.inventory.count 'gem', "
                        "wend.inventory.money(), wend.quests.status 'thief'"),
              "3 nil 1 0 0 unknown");
    EXPECT_EQ(game.printed + game.story, "");
}

TEST(Simulation, ManyShortRunsRestAsOneLongOneDoes) {
    Battlefield game;
    game.lua("for _ = 1, 12 do wend.simulate_battle({ 'rat', max_turns = 1 }, { times = 200 }) end print 'done'");
    EXPECT_EQ(game.printed, "");
    EXPECT_EQ(game.play("2").printed, "done\n");
}

} // namespace
} // namespace wend::test
