#include "tested_game.hpp"

#include <wend/workshop/testing/monkey_runner.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

struct Outcome {
    std::vector<MonkeyReport> reports;
    std::vector<MonkeyFinding> findings;
};

Outcome let_loose(TestedGame& game, std::size_t count, double seconds, unsigned jobs = 2) {
    Outcome outcome;
    run_monkeys(
        game.files, {count, seconds, game.start, game.scratch.path, jobs},
        [&](const MonkeyReport& report) { outcome.reports.push_back(report); },
        [&](const MonkeyFinding& finding) { outcome.findings.push_back(finding); });
    return outcome;
}

/// Three rooms in a row, each with its way on behind a wall.
void build_rooms(TestedGame& game, const std::string& in_last) {
    const Rows rows = {"....#...", "....#...", "....#...", "........"};
    game.map(rows, {start_at(1, 1), warp_to("", "b.tmx", 7, 0)});
    game.map(rows, {start_at(1, 1), warp_to("", "c.tmx", 7, 0), warp_to("", "a.tmx", 0, 3)}, "maps/a/b.tmx");
    game.map(rows, {start_at(1, 1), in_last, warp_to("", "b.tmx", 0, 3)}, "maps/a/c.tmx");
}

TEST(Monkeys, FindADistantErrorOnceAndShortenTheWayToIt) {
    TestedGame game;
    build_rooms(game, object("sage", "sage", 7, 1));
    game.write("prefabs/sage.lua", "return { extends = 'friendly', on_interact = function()\nerror(wend.tick) end }");
    const Outcome outcome = let_loose(game, 2, 60);
    EXPECT_EQ(outcome.reports.at(1).areas.size(), 3U);
    ASSERT_EQ(outcome.findings.size(), 1U);
    const MonkeyFinding& finding = outcome.findings[0];
    EXPECT_LT(finding.fault.tick, finding.found_at);
    EXPECT_LT(finding.fault.tick, 400);
    const std::string recording = read_file(finding.recording, "");
    EXPECT_EQ(game.replay(recording), "");
    EXPECT_EQ(game.errors(), fmt::format("prefabs/sage.lua:2: {}\n", finding.fault.tick));

    EXPECT_EQ(read_file(let_loose(game, 2, 60, 1).findings.at(0).recording, ""), recording);
}

TEST(Monkeys, FindABodyThatAScriptPutsInAWall) {
    TestedGame game;
    game.map({".....###", ".....###", ".....###"}, {start_at(1, 1)});
    game.write("main.lua", "wend.on('press', function(hero, action) if action == 'use' then hero.x, hero.y = 104, 24 "
                           "lock = wend.input.lock() wend.wait(1) lock:cancel() end end)");
    const Outcome outcome = let_loose(game, 1, 60);
    ASSERT_EQ(outcome.findings.size(), 1U);
    EXPECT_THAT(outcome.findings[0].fault.error.what(),
                ::testing::StartsWith("maps/a/a.tmx: \"hero\" is stuck in a wall at 10"));
}

TEST(Monkeys, PassOverJumpsAndLoadsAndPlayOnAfterQuitting) {
    TestedGame game("actions = { dance = {} }, scenarios = { far = { map = 'maps/a/c.tmx' } }");
    build_rooms(game, object("spawn", "", 2, 2));
    game.write("main.lua", R"(
        local hero = wend.find("hero")
        wend.spawn("character", { x = 72, y = 20, parent = hero })
        wend.spawn("character", { x = 50, y = 20 }):jump(50, 0, { seconds = 3, over_walls = true })
        wend.on("press", function(_, action) if action == "dance" then wend.quit() end end))");
    const Outcome outcome = let_loose(game, 2, 30);
    EXPECT_EQ(outcome.reports.at(1).scenario, "far");
    for (const MonkeyFinding& finding : outcome.findings)
        ADD_FAILURE() << finding.fault.error.what();
}

} // namespace
} // namespace wend::test
