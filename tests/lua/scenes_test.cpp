// A scene happens whole or can happen again, a skip ends with what was skipped, and control comes back.

#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view fighting =
    "hero = { extends = 'playable', combat = { health = 9, attack = 5 } }, "
    "items = { horn = { use = function() wend.spawn('boss', { x = 40, y = 40 }) end }, "
    "key = {} }";

/// With the hero before a smith, and a door to the right.
void set_forge(TestGame& game, std::string_view script) {
    game.write("prefabs/smith.lua",
               fmt::format("return {{ extends = 'friendly', on_interact = function(self) {} end }}", script));
    game.write("prefabs/boss.lua", "return { extends = 'enemy', combat = { health = 1 } }");
    game.map(room(20, 20), {start_at(10, 10), object("smith", "smith", 10, 10.75),
                            object("warp", "", 11, 9, 1, 2, property("map", "b.tmx"))});
    game.map(room(20, 20), {start_at(10, 10)}, "maps/a/b.tmx");
}

void fall_and_try_again(TestGame& game) {
    game.lua("wend.fighter(hero).health = 0");
    EXPECT_EQ(game.play("100, 1 confirm, 60").show("wend.input.locked, wend.fighter(hero).health"), "false 9");
}

constexpr std::string_view slow_sale = "wend.saved.paid = true wend.wait(3) wend.saved.from = wend.area.map";

TEST(Scenes, KeepThePauseScreenAndOtherScriptsSavesWaiting) {
    TestGame game;
    set_forge(game, slow_sale);
    game.play("1 confirm, 5, 1 menu, 5").lua("wend.save('timer')");
    EXPECT_EQ(game.play("5").show("wend.paused, wend.can_save, #wend.saves(), wend.input.locked"),
              "false false 0 false");
    game.play("180").lua("wend.load('timer')");
    EXPECT_EQ(game.play("1").show("wend.saved.from"), "maps/a/a.tmx");
}

TEST(Scenes, MaySaveThemselvesButTheirListenersWait) {
    TestGame game;
    game.write("main.lua", "wend.on('money_changed', function() wend.save('auto') end)");
    set_forge(game, "wend.inventory.earn(1) wend.save('point') wend.wait(1)");
    EXPECT_EQ(game.play("1 confirm, 5").show("#wend.saves(), wend.saves()[1].slot"), "1 point");
    EXPECT_EQ(game.play("60").show("#wend.saves()"), "2");
}

TEST(Scenes, RefuseASaveThatWouldWaitUnderItsOwnPause) {
    TestGame game;
    set_forge(game, slow_sale);
    game.play("1 confirm").lua("print(wend.menus.save())");
    EXPECT_EQ(game.play("2, 1 confirm, 2, 1 cancel, 2").printed, "false\n");
    game.lua("local _ <close> = wend.gui.open(wend.gui.panel {}, { pause = true }) wend.save('1') "
             "print(wend.wait_for('after_save'))");
    EXPECT_EQ(game.play("2").printed, "false\n1\tfalse\n");
    EXPECT_THAT(game.errors(), HasSubstr("cannot save \"1\" while a scene is under way"));
}

TEST(Sequels, KeepThePlayerFromSavingButNotFromPausing) {
    TestGame game;
    set_forge(game, "wend.after(2, function() wend.after(2, function() end) end) print(wend.can_save)");
    EXPECT_EQ(game.play("1 confirm, 200").show("wend.can_save"), "false");
    EXPECT_EQ(game.printed, "true\n");
    EXPECT_EQ(game.play("1 menu, 2").show("wend.gui.top() ~= nil"), "true");
    EXPECT_EQ(game.play("1 cancel, 60").show("wend.can_save"), "true");
}

TEST(Sequels, ThatNeverEndLetGoOnceAndLongTimersAreNone) {
    TestGame game;
    set_forge(game, "local function again() wend.after(1, again) end again()");
    EXPECT_EQ(game.play("1 confirm, 1190").show("wend.can_save"), "false");
    EXPECT_EQ(game.play("200").show("wend.can_save"), "true");
    TestGame other;
    set_forge(other, "wend.after(60, function() end) wend.every(1, function() end)");
    EXPECT_EQ(other.play("1 confirm, 2").show("wend.can_save"), "true");
}

TEST(Sequels, LastAsLongAsTheirFight) {
    const std::string wave = "local foe = wend.spawn('boss', { name = 'foe', x = 40, y = 40 }) "
                             "while foe.alive do wend.wait(0.2) end wend.saved.is_open = true";
    for (const std::string& script : {wave, "wend.start(function() " + wave + " end)"}) {
        TestGame game(fighting);
        set_forge(game, script);
        EXPECT_EQ(game.play("1 confirm, 3000").show("wend.can_save"), "false") << script;
        EXPECT_EQ(game.play("1 menu, 2").show("wend.gui.top() ~= nil"), "true");
        game.play("1 cancel, 2").lua("wend.find('foe'):destroy()");
        EXPECT_EQ(game.play("30").show("wend.can_save, wend.saved.is_open"), "true true");
    }
}

TEST(Sequels, EndWithASceneThatIsTakenBack) {
    TestGame game;
    set_forge(game, "wend.after(1, function() wend.inventory.earn(5) end) error 'slip'");
    EXPECT_EQ(game.play("1 confirm, 90").show("wend.inventory.money(), wend.can_save"), "0 true");
    EXPECT_THAT(game.errors(), HasSubstr("slip"));
}

TEST(Sequels, AreTakenBackWithASceneThatOverlapsThem) {
    TestGame game;
    set_forge(game, "wend.saved.paid = true wend.after(1, function() wend.saved.given = true end)");
    game.play("1 confirm, 30").lua("wend.cutscene(function() wend.wait(1) error 'slip' end)");
    EXPECT_EQ(game.play("90").show("wend.saved.paid, wend.saved.given"), "nil nil");
    EXPECT_THAT(game.errors(), HasSubstr("slip"));
}

TEST(Sequels, FollowADeathToo) {
    TestGame game(fighting);
    set_forge(game, "");
    game.lua(
        "wend.on('die', function() wend.after(2, function() end) end) wend.spawn('boss', { x = 40, y = 40 }):hurt(9)");
    EXPECT_EQ(game.play("60").show("wend.can_save"), "false");
    EXPECT_EQ(game.play("90").show("wend.can_save"), "true");
}

TEST(Scenes, AreFinishedBeforeThePlayerLeaves) {
    TestGame game;
    set_forge(game, slow_sale);
    EXPECT_EQ(game.play("1 confirm, 15 right, 30").show("wend.area.map, wend.saved.from"), "maps/a/b.tmx maps/a/a.tmx");
}

TEST(Scenes, ThatNeverEndLetGo) {
    TestGame game;
    set_forge(game, "while true do wend.wait(1) end");
    EXPECT_EQ(game.play("1 confirm, 1190").show("wend.can_save"), "false");
    EXPECT_EQ(game.play("20").show("wend.can_save"), "true");
}

TEST(Scenes, BeginWhereAnyHookSpeaksOrSpendsItsEntity) {
    for (const char* first : {"wend.say 'Look!'", "self:destroy()"}) {
        TestGame game;
        game.write("prefabs/gem.lua", fmt::format("return {{ extends = 'item', persistent = true, "
                                                  "on_contact = function(self) {} wend.wait(2) end }}",
                                                  first));
        game.map(room(20, 20), {start_at(10, 10), object("gem", "", 10, 10)});
        EXPECT_EQ(game.play("30, 1 confirm, 9").show("wend.input.locked, wend.can_save"), "false false") << first;
        EXPECT_EQ(game.play("120").show("wend.can_save"), "true") << first;
    }
}

TEST(Scenes, AWaitingOnLeaveFinishesInItsArea) {
    TestGame game;
    set_forge(game, "");
    game.write("maps/a/a.lua",
               "return { on_leave = function() wend.wait(1) wend.say 'Bye' print(wend.find('smith').name) end }");
    EXPECT_EQ(game.play("15 right, 60").show("wend.dialogue.current.text"), "Bye");
    EXPECT_EQ(game.play("1 confirm, 30").show("wend.area.map, wend.input.locked"), "maps/a/b.tmx false");
    EXPECT_EQ(game.printed, "smith\n");
}

TEST(Scenes, AStatesWaitingOnLeaveFinishes) {
    TestGame game;
    game.lua("wend.spawn({ state = 'a', states = { b = {}, a = { on_leave = function() wend.wait(0.1) print 'left' end "
             "} } })"
             ".state = 'b'");
    EXPECT_EQ(game.play("10").printed, "left\n");
}

TEST(Scenes, ThatFailAreTakenBackAndCanHappenAgain) {
    TestGame game;
    game.write(
        "main.lua",
        "wend.inventory.earn(10) wend.on('money_changed', print) wend.on('trigger', function() "
        "wend.inventory.pay(4) wend.saved.seen, wend.party.leader.speed = true, 0 wend.wait(0.1) error 'slip' end)");
    game.map(room(20, 20), {start_at(10, 10), object("trigger", "trap", 9, 9, 2, 2,
                                                     property("once", true) + property("persistent", true))});
    EXPECT_EQ(game.play("130").show("wend.saved.seen, hero.speed, wend.find('trap')"), "nil 90.0 nil");
    EXPECT_EQ(game.printed, "6\t-4\n10\t4\n");
    EXPECT_EQ(game.errors(), "main.lua:1: slip\n");
    EXPECT_EQ(game.play("30 right, 60").show("wend.find('trap').alive"), "true");
}

TEST(Scenes, ThatOverlapAreTakenBackTogether) {
    TestGame game;
    set_forge(game, slow_sale);
    EXPECT_EQ(game.play("1 confirm, 5").show("wend.saved.paid"), "true");
    game.lua("wend.cutscene(function() error 'slip' end)");
    EXPECT_EQ(game.play("200").show("wend.saved.paid, wend.saved.from"), "nil nil");
    EXPECT_THAT(game.errors(), HasSubstr("slip"));
}

TEST(Scenes, ThatFailLeaveNoGateShutAndNothingSpawned) {
    TestGame game(fighting);
    set_forge(game, "wend.find('gate'):send('close') wend.spawn('boss', { x = 40, y = 40 }) wend.wait(1) error 'slip'");
    game.lua("wend.spawn('door', { name = 'gate', x = 80, y = 40 }):send('open')");
    EXPECT_EQ(game.play("30, 1 confirm, 30").show("wend.find('gate').state, #wend.with('combat')"), "closed 2");
    EXPECT_EQ(game.play("60").show("wend.find('gate').state, #wend.with('combat')"), "open 1");
    EXPECT_THAT(game.errors(), HasSubstr("slip"));
}

TEST(Scenes, AChestWhoseScriptFailsClosesAgain) {
    TestGame game;
    game.write("prefabs/box.lua", "return { extends = 'chest', on_open = function() error 'slip' end }");
    game.map(room(20, 20), {start_at(10, 10), object("box", "box", 9.5, 10.5, 1, 1)});
    EXPECT_EQ(game.play("1 confirm, 2").show("wend.find('box').state"), "closed");
    EXPECT_THAT(game.errors(), HasSubstr("slip"));
}

TEST(Scenes, AreNotTakenBackForAListenersError) {
    TestGame game;
    game.write("main.lua", "wend.on('money_changed', function() error 'slip' end)");
    set_forge(game, "wend.inventory.earn(5)");
    EXPECT_EQ(game.play("1 confirm, 2").show("wend.inventory.money()"), "5");
    EXPECT_THAT(game.errors(), HasSubstr("slip"));
}

TEST(TryingAgain, GivesBackWhatBeganTheFightEvenOverALoad) {
    for (const bool loads : {false, true}) {
        for (const bool by_item : {false, true}) {
            TestGame game(fighting);
            set_forge(game, "wend.inventory.remove('horn') wend.spawn('boss', { x = 40, y = 40 })");
            game.lua("wend.inventory.add('horn')");
            if (by_item)
                game.lua("wend.inventory.use('horn')");
            else
                game.play("1 confirm");
            game.play("600").lua(loads ? "wend.save('one') wend.load('one')" : "");
            EXPECT_EQ(game.play("1").show("wend.inventory.count('horn'), #wend.with('combat')"), "0 2");
            fall_and_try_again(game);
            EXPECT_EQ(game.show("wend.inventory.count('horn'), #wend.with('combat')"), "1 1") << loads << by_item;
        }
    }
}

TEST(TryingAgain, GivesBackWhatBeganAFightOnATimer) {
    TestGame game(fighting);
    set_forge(game,
              "wend.inventory.remove('horn') wend.after(9, function() wend.spawn('boss', { x = 40, y = 40 }) end)");
    game.lua("wend.inventory.add('horn')");
    fall_and_try_again(game.play("1 confirm, 900"));
    EXPECT_EQ(game.show("wend.inventory.count('horn')"), "1");
}

TEST(TryingAgain, KeepsWhatWasWonOnceTheFightIsOver) {
    TestGame game(fighting);
    set_forge(game, "wend.saved.begun = true wend.spawn('boss', { name = 'boss', x = 40, y = 40 })");
    game.play("1 confirm, 9").lua("wend.find('boss'):hurt(9) wend.inventory.add('key')");
    game.play("60");
    fall_and_try_again(game);
    EXPECT_EQ(game.show("wend.saved.begun, wend.inventory.count('key')"), "true 1");
}

TEST(TryingAgain, GivesBackAFlagThatAHookSetBeforeItsBattle) {
    TestGame game(fighting);
    set_forge(game, "");
    game.write("maps/a/b.lua",
               "return { on_enter = function() if wend.saved.met then return end wend.saved.met = true "
               "print 'met' wend.wait(1.5) wend.cutscene(function() wend.game_over() wend.wait(1) end) end }");
    EXPECT_EQ(game.play("15 right, 220, 1 confirm, 40").printed, "met\nmet\n");
}

TEST(TryingAgain, BringsBackABossWhoseSceneWasCutShort) {
    TestGame game(fighting);
    game.write("prefabs/boss.lua",
               "return { extends = 'enemy', persistent = true, combat = { health = 1 }, on_die = function() "
               "wend.cutscene(function() wend.wait(1) wend.inventory.add('key') end) end }");
    game.map(room(20, 20), {start_at(10, 10), object("boss", "boss", 3, 3)});
    game.lua("wend.find('boss'):hurt(1)");
    fall_and_try_again(game);
    EXPECT_EQ(game.show("wend.fighter(wend.find('boss')).health, wend.inventory.count('key')"), "1 0");
}

TEST(Deaths, CountOnceWhateverComesDuringTheFade) {
    for (const char* meanwhile :
         {"wend.save('one') wend.load('one')", "wend.warp('maps/a/b.tmx') wend.warp('maps/a/a.tmx')"}) {
        TestGame game(fighting);
        game.write("prefabs/boss.lua",
                   "return { extends = 'enemy', persistent = true, combat = { health = 1, money = 5 }, "
                   "on_die = function() wend.inventory.add('key') end }");
        game.map(room(20, 20), {start_at(10, 10), object("boss", "boss", 3, 3)});
        game.map(room(20, 20), {start_at(10, 10)}, "maps/a/b.tmx");
        game.lua("hero:hit(wend.find('boss'), 'attack')");
        game.play("6").lua(meanwhile);
        EXPECT_EQ(game.play("90").show("wend.find('boss'), wend.inventory.count('key'), wend.inventory.money()"),
                  "nil 1 5")
            << meanwhile;
    }
}

TEST(Deaths, AFaintedMemberGetsUpToLead) {
    TestGame game("party = { { extends = 'friendly', name = 'pal', combat = { health = 4 } } }, combat = { "
                  "faint_seconds = false }");
    game.lua("wend.fighter(wend.find('pal')).health = 0");
    game.play("30").lua("wend.party.remove(hero)");
    EXPECT_EQ(game.play("5 right").show("wend.party.leader.state"), "walk");
}

TEST(Skips, EndAtWhatMustBeSeenAndLeaveAMenuItsKey) {
    TestGame game;
    game.lua("wend.cutscene(function() wend.gui.menu { 'x' } wend.say('a', { pause = true }) wend.say 'b' "
             "wend.cutscene(function() wend.say 'c' end, { skippable = false }) wend.say 'd' end) wend.say 'e'");
    for (const char* line : {"a", "c", "c"})
        EXPECT_EQ(game.play("3, 1 menu, 3").show("wend.dialogue.current.text"), line);
    EXPECT_EQ(game.play("1 confirm, 3").show("wend.dialogue.current.text"), "d");
    EXPECT_EQ(game.play("1 menu, 3").show("wend.dialogue.current.text, wend.fast_forward"), "e false");
}

TEST(Skips, DoNotSilenceAnotherScript) {
    TestGame game;
    game.lua("wend.start(function() wend.wait(2) wend.say 'Mine' end) wend.cutscene(function() wend.wait(9) end)");
    EXPECT_EQ(game.play("3, 1 menu, 9").show("wend.dialogue.current.text"), "Mine");
}

TEST(Control, ComesBackHoweverAScriptEnds) {
    for (const char* hold : {"wend.input.lock()", "wend.pause()", "wend.gui.open(wend.gui.label { text = 'x' })"}) {
        for (const char* ending : {"error 'slip'", "task:cancel() wend.wait()", ""}) {
            TestGame game;
            game.lua(fmt::format("task = wend.start(function() local held = {} wend.wait(0.1) {} end)", hold, ending));
            EXPECT_EQ(game.play("3").show("wend.input.locked or wend.paused"), "true");
            EXPECT_EQ(game.play("9, 1 cancel, 1").show("wend.input.locked or wend.paused"), "false") << hold << ending;
            (void)game.errors();
        }
    }
}

TEST(Control, ALockCanBeLeftForAnotherScript) {
    TestGame game;
    game.lua("lock = wend.input.lock()");
    EXPECT_EQ(game.play("130").show("wend.input.locked"), "true");
    game.lua("lock = nil");
    EXPECT_EQ(game.play("61").show("wend.input.locked"), "false");
}

TEST(Control, AGameOverScriptThatFailsGivesWayToTheUsualScreen) {
    TestGame game(std::string(fighting) + ", combat = { game_over = function() error 'slip' end }");
    fall_and_try_again(game);
    EXPECT_THAT(game.errors(), HasSubstr("slip"));
}

TEST(Control, AGameOverScriptThatLeavesTheLeaderLyingDoesToo) {
    TestGame game(std::string(fighting) + ", combat = { game_over = function() end }");
    game.lua("wend.fighter(hero).health = 0");
    EXPECT_EQ(game.play("420, 1 confirm, 60").show("wend.input.locked, wend.fighter(hero).health"), "false 9");
}

TEST(Senders, CanWaitForTheirListenersButNotForOneThatWaitsForThem) {
    TestGame game;
    game.lua("wend.on('bell', function(ticks) wend.wait(ticks / 60) end) wend.on('bell', function() wend.wait_for "
             "'over' end) "
             "wend.emit_and_wait('bell', 7) print(wend.tick) hero.on_chime = function() wend.wait(0.5) end "
             "wend.start(function() hero:send_and_wait('chime') wend.wait(3 / 60) end):wait() print(wend.tick)");
    EXPECT_EQ(game.play("60").printed, "7\n40\n");
}

TEST(Battles, HoldForAListenersLine) {
    TestGame game(fighting);
    set_forge(game, "");
    game.lua("turns = 0 wend.on('battle_turn', function() turns = turns + 1 wend.say 'Wait!' end) "
             "wend.battle { 'boss', 'boss', first = 'enemies' }");
    EXPECT_EQ(game.play("900").show("turns"), "1");
}

TEST(ScriptedWalks, GoRoundAWarpThatIsNotTheirGoal) {
    TestGame game;
    set_forge(game, "");
    game.lua("wend.cutscene(function() print(hero:walk_to(240, 160), wend.area.map) hero:walk_to(184, 160) end)");
    EXPECT_EQ(game.play("240").show("wend.area.map"), "maps/a/b.tmx");
    EXPECT_EQ(game.printed, "true\tmaps/a/a.tmx\n");
}

TEST(Followers, KeepTheirSmallTalkOutOfAFight) {
    TestGame game;
    game.lua("wend.party.add(wend.spawn('friendly', { x = 160, y = 168, on_interact = function() print 'Hi' end })) "
             "foe = wend.spawn('enemy', { x = 160, y = 100, speed = 0, ai = {} })");
    game.play("1 confirm, 1").lua("print 'gone' foe:destroy()");
    EXPECT_EQ(game.play("1 confirm").printed, "gone\nHi\n");
}

TEST(TypedNames, AreNeverTranslatedAndOutlastALoad) {
    TestGame game(fighting);
    game.write("translations/de.po", "msgid \"Frost\"\nmsgstr \"Eishauch\"\n");
    game.lua("hero.display_name = wend.ask_text('Name?', { text = 'Frost' }) wend.save('one') wend.load('one')");
    game.play("2, 1 confirm, 2").lua("wend.language = 'de'");
    EXPECT_EQ(game.show("wend.loaded, wend.fighter(hero):name(), wend.translate('Frost')"), "one Frost Eishauch");
}

} // namespace
} // namespace wend::test
