#include "support/error_of.hpp"
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

void save_and_load(TestGame& game) {
    game.lua("wend.save('one') wend.load('one')");
    game.play("1");
    EXPECT_EQ(game.show("wend.loaded"), "one");
}

std::string party_of(TestGame& game) {
    return game.lua(
        "local names = {} for _, member in ipairs(wend.party.members) do names[#names + 1] = member.name end "
        "print(table.concat(names, ' '))");
}

TEST(Saves, BringBackThePlaceTheDataAndTheLuckInAFreshState) {
    TestGame game;
    game.write("main.lua", "print('main', wend.tick, wend.loaded, wend.saved.gold, stray)");
    game.play("13 right up").play("5 left");
    const Box saved = game.box();
    game.lua("stray = 1 wend.saved.gold = 7 wend.store('mine').seen = true math.random() wend.save('one')");
    const std::string luck = game.play("1").show("math.random(1 << 40)");
    game.play("30 down").lua("wend.saved.gold = 0 wend.saved.later = true wend.load('one')");
    game.play("1");
    EXPECT_EQ(game.printed, "main\t0\tnil\tnil\tnil\nmain\t50\tone\t7\tnil\n");
    EXPECT_EQ(game.box(), saved);
    EXPECT_EQ(
        game.show("hero.facing, wend.saved.later, wend.store('mine').seen, math.floor(wend.play_time * 60 + 0.5)"),
        "left nil true 19");
    EXPECT_EQ(game.show("math.random(1 << 40)"), luck);
}

TEST(Saves, HoldWhatWasSetLaterInTheSameTick) {
    TestGame game;
    game.lua("wend.on('before_save', function(slot) wend.saved.slot = slot end) wend.on('after_save', print) "
             "wend.save('one') wend.saved.late = true wend.load('one')");
    EXPECT_EQ(game.play("1").printed, "one\ttrue\n");
    EXPECT_EQ(game.show("wend.saved.late, wend.saved.slot"), "true one");
}

TEST(Saves, FillTheTablesThatAModuleAlreadyHolds) {
    TestGame game;
    game.write("wend/footsteps.lua",
               "local store = wend.store('mine') store.seen = { first = true } seen = store.seen");
    game.lua("seen.first, seen.second = nil, true");
    save_and_load(game);
    EXPECT_EQ(game.show("seen.first, seen.second, seen == wend.store('mine').seen"), "nil true true");
}

TEST(Saves, KeepTheInventoryAndQuestsThroughARename) {
    TestGame game("items = { sword = { slot = 'hand' } }, quests = { cat = { stages = { 'a', 'b' } } }");
    game.lua("wend.inventory.add('sword', 3) wend.inventory.equip(hero, 'sword') wend.inventory.earn(9) "
             "wend.quests.advance('cat', 2) hero.name = 'Zoë'");
    save_and_load(game);
    EXPECT_EQ(game.show("wend.inventory.count('sword'), wend.inventory.equipped(wend.find('Zoë')).hand, "
                        "wend.inventory.money(), (wend.quests.stage('cat'))"),
              "2 sword 9 2");
}

TEST(Saves, KeepEveryKindOfMemberInOrderAndOnlyOnce) {
    TestGame game("party = { { extends = 'friendly', name = 'mage', greet = function() return 'hello' end }, 'dog' }");
    game.write("prefabs/dog.lua", "return { extends = 'friendly' }");
    game.map(room(20, 20), {start_at(10, 10), object("friendly", "baker", 5, 5, 0, 0, property("speed", 33))});
    game.lua("wend.party.add(wend.find('baker')) wend.party.add(wend.spawn('dog', { name = 'rex', speed = 44 })) "
             "wend.party.add(wend.spawn { extends = 'enemy', name = 'slime', speed = 55 }) "
             "wend.party.remove(wend.find('dog')) wend.party.leader = wend.find('baker')");
    for (int round = 0; round < 2; ++round) {
        save_and_load(game);
        EXPECT_EQ(party_of(game), "baker hero mage rex slime\n");
        EXPECT_EQ(game.world().entities.all().size(), 6U); // With the dog, who stands where it was left.
        EXPECT_EQ(game.show("wend.find('mage').greet(), wend.find('baker').walker.speed == 33, "
                            "wend.find('rex').walker.speed == 44, wend.find('slime').walker.speed == 55"),
                  "hello true true true");
    }
}

TEST(Saves, WarnOfAMemberWhoseHooksCannotBeKept) {
    TestGame game;
    game.lua("wend.party.add(wend.spawn('friendly', { name = 'rex', on_interact = function() end }))");
    save_and_load(game);
    EXPECT_THAT(game.errors(), HasSubstr("cannot keep the functions that the party's \"rex\" was spawned with"));
    EXPECT_EQ(party_of(game), "hero rex\n");
}

TEST(Saves, MadeInAFallOrOnAPlatformLoadOnSafeGround) {
    for (const bool has_platform : {false, true}) {
        TestGame game;
        std::vector objects = {start_at(1.5, 1.5)};
        if (has_platform)
            objects.push_back(object("platform", "raft", 3, 0, 4, 3));
        game.map({"...OOOOO", "...OOOOO", "...OOOOO"}, objects).play("37 right");
        ASSERT_GE(game.box().left, 48_px);
        save_and_load(game);
        EXPECT_LE(game.box().right, 48_px);
        EXPECT_EQ(game.play("60").show("hero.state"), "idle");
    }
}

TEST(Saves, MadeAtAnyTickOfAWarpLoadAtItsEnd) {
    for (int ticks = 0; ticks < 26; ticks += 2) {
        TestGame game;
        game.map(room(9, 9), {object("spawn", "door", 2, 3)}, "maps/a/b.tmx").lua("wend.warp('maps/a/b.tmx', 'door')");
        game.play(std::to_string(ticks));
        save_and_load(game);
        EXPECT_EQ(game.world().map().path, "maps/a/b.tmx") << ticks;
        EXPECT_EQ(game.entity().get<Position>().at, Vec2::pixels(32, 48)) << ticks;
    }
}

TEST(Saves, AKeyHeldAcrossALoadIsNoNewPress) {
    TestGame game;
    game.write("main.lua", "wend.system(function() if wend.input.pressed('confirm') then print(wend.tick) end end)");
    game.lua("wend.save('one') wend.load('one')");
    EXPECT_EQ(game.play("5 confirm, 1, 1 confirm").printed, "1\n7\n");
}

TEST(Saves, AFailedLoadLeavesTheGameRunning) {
    TestGame game;
    game.lua("wend.on('load_failed', print) wend.save('harbour') wend.load('harbor') stray = 1");
    EXPECT_EQ(game.play("1").printed, "harbor\tthere is no such save; did you mean \"harbour\"?\n");
    EXPECT_THAT(game.errors(), HasSubstr("harbor.save.json: there is no such save"));
    game.write("maps/a/a.tmx", "<map").lua("wend.load('harbour')");
    EXPECT_THAT(game.play("1").errors(), HasSubstr("harbour.save.json: cannot load it: maps/a/a.tmx"));
    EXPECT_EQ(game.show("stray"), "1");
}

TEST(Saves, AreListedLatestFirst) {
    TestGame game;
    game.start.storage =
        std::make_shared<PlayerStorage>(PlayerStorage::Contents{{"a.save.json", ""}, {"notes.txt", ""}});
    for (const char* slot : {"b", "d", "c", "d"}) {
        game.play("29").lua(fmt::format("wend.save('{}')", slot));
        game.play("1");
    }
    EXPECT_EQ(game.lua("for _, save in ipairs(wend.saves()) do print(save.slot, save.problem or save.play_time) end"),
              "d\t2.0\nc\t1.5\nb\t0.5\na\tthis save is damaged: the JSON is cut short\n");
}

TEST(Saves, ASlotsNameIsRefusedForItsOwnCause) {
    TestGame game;
    for (const auto& [slot, cause] :
         std::map<std::string, std::string>{{"../up", "it has a /, which would make it a path"},
                                            {"a\\\\b", "it has a \\"},
                                            {"C:x", "it has a :"},
                                            {"", "it is empty"},
                                            {"..", "it starts with a dot"},
                                            {"Con", "Windows keeps \"Con\" for a device"},
                                            {"nul .old", "Windows keeps \"nul\""},
                                            {"COM²", "Windows keeps \"COM²\""},
                                            {"a\\0b", "it has the control character U+0000"},
                                            {"\\xff", "it is not UTF-8"},
                                            {std::string(65, 'a'), "it has 65 bytes, and the limit is 64"}}) {
        game.lua(fmt::format("wend.save('{}')", slot));
        EXPECT_THAT(game.errors(), HasSubstr("cannot be a slot's name: " + cause)) << slot;
    }
    game.lua("wend.save('Zoë 2') wend.save('Wren Jr.') wend.save('Conrad')");
    EXPECT_EQ(game.play("1").show("#wend.saves(), wend.saves()[2].slot, wend.saves()[3].slot"), "3 Wren Jr. Zoë 2");
    game.lua("wend.save('conrad')");
    EXPECT_THAT(game.play("1").errors(), HasSubstr("there is a slot \"Conrad\", and Windows and macOS take"));
}

TEST(Saves, AutosaveWaitsForTheEndOfAScene) {
    TestGame game("autosave = true");
    game.map(room(9, 9), {start_at(2, 3)}, "maps/a/b.tmx");
    game.lua("local _ <close> = wend.input.lock() wend.warp('maps/a/b.tmx') wend.wait(1)");
    EXPECT_EQ(game.play("50").show("#wend.saves()"), "0");
    EXPECT_EQ(game.play("50").show("wend.saves()[1].slot, wend.saves()[1].map"), "autosave maps/a/b.tmx");
}

TEST(Saves, ANewGameForgetsEverythingButTheTick) {
    TestGame game;
    const Box first = game.box();
    game.play("20 right").lua("wend.saved.gold = 1 wend.new_game()");
    EXPECT_EQ(game.play("1").show("wend.saved.gold, wend.tick, wend.play_time"), "nil 21 0.0");
    EXPECT_EQ(game.box(), first);
    game.lua("wend.quit()");
    EXPECT_TRUE(game.play("1").game().has_quit());
}

} // namespace
} // namespace wend::test
