#include "tested_game.hpp"

#include <support/error_of.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Tests, EachGetsAFreshGameAndResultsComeInOrder) {
    TestedGame game;
    game.options.jobs = 3;
    const auto results = game.run(R"(
        for _, seconds in ipairs { 1, 0.5, 0.1 } do
          wend.test("for " .. seconds, function(t)
            assert(not Seen) Seen = true
            t:hold("right", seconds) t:report(tostring(wend.find("hero").x))
          end)
        end)");
    ASSERT_EQ(results.size(), 3U);
    EXPECT_THAT(results[0].reports, ElementsAre("250.0"));
    EXPECT_THAT(results[1].reports, ElementsAre("205.0"));
    EXPECT_THAT(results[2].reports, ElementsAre("169.0"));
    EXPECT_EQ(results[2].ticks, 6);
}

TEST(Tests, FiltersChooseByFileOrName) {
    TestedGame game;
    game.write("tests/b.lua", "wend.test('three', print)").write("tests/help/er.lua", "error('not a test')");
    const std::string two = "wend.test('one', print) wend.test('two', print)";
    game.options.filters = {"two", "b.lua"};
    EXPECT_EQ(game.run(two).size(), 2U);
    game.options.filters = {"four"};
    EXPECT_THAT(error_of([&] { game.run(two); }), HasSubstr("no test has \"four\""));
}

TEST(Tests, AFileThatDoesNotLoadIsAFailure) {
    TestedGame game;
    EXPECT_THAT(game.run("\n\nwend.test(").at(0).failure->what(), HasSubstr("tests/a.lua:3"));
    EXPECT_THAT(game.run("wend.test('a', print)\nwend.test('a', print)").at(0).failure->what(),
                HasSubstr("tests/a.lua:2: this file already has a test named \"a\""));
    EXPECT_THAT(game.run("wend.test('a', print, { sede = 1 })").at(0).failure->what(),
                HasSubstr("tests/a.lua:1: wend.test: no option \"sede\""));
}

TEST(Tests, ComparisonsSayWhatDiffers) {
    TestedGame game;
    EXPECT_EQ(game.failure_of("t:equal({ a = { 1, 2 } }, { a = { 1, 2 } }) t:contains({ { 1 } }, { 1 })"), "");
    EXPECT_EQ(game.failure_of("t:equal({ a = { 1, 2 } }, { a = { 1, 'x' } }, 'bag')"),
              "tests/a.lua:1: bag.a[2] should be \"x\", but is 2");
    EXPECT_EQ(game.failure_of("t:equal({ 1, extra = true }, { 1 })"),
              "tests/a.lua:1: value.extra should be nil, but is true");
    EXPECT_EQ(game.failure_of("t:near(0 / 0, 3)").substr(0, 42), "tests/a.lua:1: it should be within 1 of 3,");
    EXPECT_EQ(game.failure_of("t:contains('abc', 'a.c')"), "tests/a.lua:1: \"a.c\" is not in \"abc\"");
    EXPECT_THAT(game.failure_of("t:press('comfirm')"), HasSubstr("tests/a.lua:1: no action \"comfirm\"; did you mean"));
}

TEST(Tests, WaitingEndsAtItsLimit) {
    TestedGame game;
    EXPECT_EQ(game.failure_of("t:wait_until(function() return hero.x > 200 end, 1, 'right') wend.wait(1)"), "");
    EXPECT_EQ(game.last.ticks, 27 + 60);
    EXPECT_EQ(game.failure_of("t:wait_until(function() end, 2)"),
              "tests/a.lua:1: it was still not true after 2 seconds");
    EXPECT_THAT(game.failure_of("while true do\nt:walk_to { x = 160, y = 160 } end", "{ seconds = 1 }"),
                HasSubstr("tests/a.lua:2: it has not ended after 1 seconds"));
}

TEST(Tests, TheGamesErrorFailsOneAndLeavesARecordingOfIt) {
    TestedGame game;
    game.write("main.lua", "while wend.find('hero').x < 200 do wend.wait() end\nerror('too far')");
    EXPECT_EQ(game.failure_of("\n\nt:hold('right', 9)"), "main.lua:2: too far");
    EXPECT_EQ(game.last.waiting_at.to_string(), "tests/a.lua:3");
    EXPECT_TRUE(std::filesystem::exists(game.last.screenshot));
    const std::string recording = read_file(game.last.recording, "");
    EXPECT_THAT(recording, Not(HasSubstr("tests/a.lua")));
    EXPECT_EQ(game.replay(recording), "");
    EXPECT_EQ(game.errors(), "main.lua:2: too far\n");

    const std::string stale = game.last.recording;
    EXPECT_EQ(game.failure_of("t:wait()"), "");
    EXPECT_FALSE(std::filesystem::exists(stale));
}

TEST(Tests, OneThatChangesTheGameIsPartOfItsRecording) {
    TestedGame game;
    EXPECT_NE(game.failure_of("t:wait(1) hero.x = 30 t:walk_to { x = 90, y = 90 } hero.y = 20 assert(false)"), "");
    const std::string recording = read_file(game.last.recording, "");
    EXPECT_THAT(recording, HasSubstr("test \"tests/a.lua\" \"it\""));
    EXPECT_EQ(game.replay(recording), "");
    EXPECT_EQ(game.errors(), "tests/a.lua:1: assertion failed!\n");

    // Hashes do not cover the screen.
    EXPECT_NE(game.failure_of("wend.start(function() wend.say('Hello') end) t:wait(1) assert(false)"), "");
    EXPECT_THAT(read_file(game.last.recording, ""), HasSubstr("tests/a.lua"));
}

TEST(Tests, RunningTwiceCatchesWhatIsNotDeterministic) {
    TestedGame game;
    game.options.twice = true;
    EXPECT_EQ(game.failure_of("hero.x = math.random(99) t:wait(1)"), "");
    game.start.extend = [games = std::make_shared<int>()](Play& play) {
        play.systems.emplace_back(
            [number = ++*games](World& world) { world.random.state += world.tick == 7 ? number : 0; });
    };
    EXPECT_EQ(game.failure_of("t:wait(1)"), "tests/a.lua:1: it is not deterministic: a second run differed at tick 7");
}

TEST(Tests, AScreenshotIsComparedWithTheAcceptedOne) {
    TestedGame game;
    for (const std::string& path : game.files.list(""))
        game.scratch.write(path, game.files.read(path));
    game.files = Files(game.scratch.path);
    EXPECT_THAT(game.failure_of("t:screenshot('start')"), HasSubstr("no such picture yet"));
    game.options.accept = true;
    EXPECT_EQ(game.failure_of("t:screenshot('start')"), "");
    game.options.accept = false;
    EXPECT_EQ(game.failure_of("t:screenshot('start')"), "");
    EXPECT_THAT(game.failure_of("t:hold('left', 0.2) t:screenshot('start')"), HasSubstr("pixels differ"));
    EXPECT_TRUE(std::filesystem::exists(game.options.output / "start.difference.png"));
    EXPECT_THAT(game.failure_of("t:screenshot('../../../out')"), HasSubstr("outside"));
}

TEST(Tests, JUnitKeepsTextAsText) {
    TestedGame game;
    const std::string xml = junit_report(game.run(R"(wend.test('<a> & "b"', function() error("]]>\1\255<x/>") end))"));
    EXPECT_THAT(xml, HasSubstr(R"(<testsuites tests="1" failures="1" errors="0">)"));
    EXPECT_THAT(xml, HasSubstr(R"(<testsuite tests="1" failures="1" errors="0" name=)"));
    EXPECT_THAT(xml, HasSubstr("name=\"&lt;a> &amp; &quot;b&quot;\""));
    EXPECT_THAT(xml, HasSubstr(">tests/a.lua:1: ]]&gt;\\u0001\\xff&lt;x/&gt;</failure>"));
}

TEST(Scenarios, GiveAPlaceAPartyAndThings) {
    TestedGame game(R"(items = { key = {}, bomb = {} }, scenarios = {
        cave = { map = "maps/a/b.tmx", at = "deep", party = { "friendly" }, inventory = { "key", bomb = 3 }, money = 7,
                 saved = { lit = true }, setup = function() wend.saved.order = wend.saved.order .. " setup" end },
        lost = { inventory = { "kye" } } })");
    game.map(room(5, 5), {object("spawn", "deep", 3, 3)}, "maps/a/b.tmx");
    game.write("main.lua", "wend.saved.order = wend.saved.lit and 'main'");
    EXPECT_EQ(game.failure_of(R"(
        t:equal({ hero.x, #wend.party.members, wend.inventory.count("key"), wend.inventory.count("bomb"),
                  wend.inventory.money(), wend.saved.order }, { 48, 2, 1, 3, 7, "main setup" }))",
                              "{ scenario = 'cave' }"),
              "");
    EXPECT_THAT(game.failure_of("", "{ scenario = 'cvae' }"), HasSubstr("did you mean \"cave\"?"));
    EXPECT_THAT(game.failure_of("", "{ scenario = 'lost' }"), HasSubstr("game.lua: scenarios.lost: "));
    EXPECT_THAT(TestedGame("scenarios = { slip = { inventroy = {} } }").failure_of(""),
                HasSubstr("game.lua: scenarios.slip: no key"));
}

TEST(Tests, CarryOnInALoadedGame) {
    TestedGame game;
    game.write("story.lua", "return { runs = 0 }");
    game.write("main.lua", "Loads = wend.saved.loads or 0 require('story').runs = Loads");
    EXPECT_EQ(game.failure_of(R"(
        local story, party = require "story", wend.party
        for round = 1, 2 do
          t:walk_to { x = 50 * round, y = 60 }
          wend.saved.loads, wend.saved.list = round, { 1, { 2 } }
          wend.save("one") t:wait()
          t:hold("down", 0.5)
          wend.load("one") wend.wait(0.1)
          assert(not hero.alive)
          hero = wend.find("hero")
          t:near(hero.y, 60) t:equal(hero, party.leader)
          t:equal({ Loads, story.runs, wend.saved.list }, { round, round, { 1, { 2 } } })
        end
        local heard
        wend.on("ping", function(who) heard = who end)
        wend.emit("ping", hero) t:equal(heard, hero)
        assert(hero:walk_to(20, 20)) t:near(hero.x, 20)
        local cat = wend.spawn("friendly", { x = 90, y = 20, on_interact = function(self) self:destroy() end })
        t:talk_to(cat) assert(not cat.alive))"),
              "");
    EXPECT_EQ(game.failure_of("wend.save('a') t:hold('up', 1) wend.load('a') t:wait()\nwend.find(3)"),
              "tests/a.lua:2: wend.find: argument 1 (name) must be string, got 3");
    EXPECT_EQ(game.replay(read_file(game.last.recording, "")), "");
    EXPECT_THAT(game.errors(), HasSubstr("tests/a.lua:2"));
}

} // namespace
} // namespace wend::test
