#include "tested_game.hpp"

#include <wend/running/replay_controls.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using ::testing::HasSubstr;

Recording record(TestedGame& game, std::string steps, const std::function<void(Game&)>& each_tick = {}) {
    std::replace(steps.begin(), steps.end(), ';', '\n');
    Playback playback(game.files, game.log, game.start, {"steps", steps});
    Recorder recorder(playback.game());
    while (!playback.is_over()) {
        recorder.note(playback.input({}));
        playback.tick(playback.input({}));
        if (each_tick)
            each_tick(playback.game());
    }
    Recording recording = recorder.recording();
    playback.describe(recording.header);
    return recording;
}

TEST(Recorder, HashesAtEachChangeAndEverySecond) {
    TestedGame game;
    std::vector<int> lengths;
    for (const InputRun& run : record(game, "130 right; 5 stick=9,9; 5 stick=9,9; 1").runs) {
        lengths.push_back(run.ticks);
        EXPECT_TRUE(run.hash);
    }
    EXPECT_EQ(lengths, (std::vector{60, 60, 10, 10, 1}));
}

TEST(Recorder, StopsWhereTheGameIsDisturbed) {
    TestedGame game;
    const Recording recording = record(game, "200 right", [](Game& running) {
        if (running.play().world.tick == 70) {
            running.disturbed_by = "a reload";
            teleport(running.play().world, running.play().world.leader(), {});
        }
    });
    EXPECT_EQ(recording.ticks(), 70);
    EXPECT_EQ(game.replay(recording_text(recording)), "");
}

TEST(Playback, NamesTheFirstTickThatDiffersAndWhatChanged) {
    TestedGame game;
    game.write("main.lua", "wend.find('hero').y = math.random(20, 300)\n");
    game.start.seed = 99;
    Recording recording = record(game, "10 left; 100 right");
    game.start.seed = 0;
    EXPECT_EQ(game.replay(recording_text(recording)), "");

    game.map(Rows(20, "...............#...."), {start_at(10, 10)});
    EXPECT_EQ(game.replay(recording_text(recording)), "a.rec: play differs from the recording at tick 110, and last "
                                                      "matched at tick 60; the game has changed since it was made");
    recording.header.game = digest_of(game.files, {});
    EXPECT_THAT(game.replay(recording_text(recording)), HasSubstr("neither"));
    recording.header.engine = "0.0.1";
    EXPECT_THAT(game.replay(recording_text(recording)),
                HasSubstr("the engine has changed since it was made, from 0.0.1"));

    Playback playback(game.files, game.log, {}, {"", recording_text(recording)});
    while (!playback.is_over())
        playback.tick(playback.input({}));
    EXPECT_EQ(game.replay(playback.accepted_text()), "");
}

TEST(Playback, BringsTheSavesThatWereReadAndWritesNone) {
    TestedGame game;
    game.write("main.lua", "wend.wait(0.5) wend.save('one')");
    game.start.storage = std::make_shared<PlayerStorage>(game.scratch.path);
    (void)record(game, "40 right");
    game.start.storage = std::make_shared<PlayerStorage>(game.scratch.path);
    game.start.load = "one";
    const std::string text = recording_text(record(game, "40 down"));

    const ScratchFolder elsewhere;
    game.start = {.storage = std::make_shared<PlayerStorage>(elsewhere.path)};
    EXPECT_EQ(game.replay(text), "");
    EXPECT_TRUE(std::filesystem::is_empty(elsewhere.path));
}

TEST(Digest, IgnoresLineEndsTestsAndWhatRunsLeaveBehind) {
    TestedGame game;
    const std::uint64_t before = digest_of(game.write("main.lua", "-- a\n-- b\n").files, {});
    game.write("main.lua", "\xef\xbb\xbf-- a\r\n-- b\r\n").write("tests/a.lua", "").write("bug.rec", "1");
    EXPECT_EQ(digest_of(game.write("tests/output/a.png", "").write("shot.png", "").files, {}), before);
    EXPECT_NE(digest_of(game.write("main.lua", "-- a\n-- c\n").files, {}), before);
}

TEST(Playback, StillPlaysFormatOne) {
    const Files files(WEND_SOURCE_DIR "/tests/workshop/testing/recorded");
    Log log;
    Playback playback(files, log, {}, {"format_1.rec", files.read("format_1.rec")});
    while (!playback.is_over())
        playback.tick(playback.input({}));
    EXPECT_GT(playback.played(), 200);
    EXPECT_EQ(playback.difference ? playback.difference->what() : std::string(), "");
    EXPECT_EQ(log.error_count(), 0);
}

TEST(ReplayControls, PauseStepSpeedUpAndSeekBack) {
    TestedGame game;
    std::vector<std::uint64_t> hashes{0};
    const Recording recording = record(game, "300 right; 300 down", [&](Game& each) { hashes.push_back(each.hash()); });
    Playback playback(game.files, game.log, {}, {"", recording_text(recording)});
    ReplayControls controls(playback, [&] { return playback.tick(playback.input({})), true; });
    const auto press = [&](Action action) {
        Input input;
        input.hold(action);
        controls.tick(input);
        controls.tick({});
    };
    const auto settle = [&] {
        for (int frame = 0; frame < 700; ++frame)
            controls.tick({});
        return controls.status();
    };
    press(Action::attack);
    press(Action::confirm);
    EXPECT_EQ(settle(), "replay 2/600 paused");
    press(Action::right);
    EXPECT_EQ(settle(), "replay 3/600 paused");
    press(Action::up);
    press(Action::confirm);
    EXPECT_THAT(controls.status(), HasSubstr("2x"));
    EXPECT_EQ(settle(), "replay 600/600 ended");

    controls.tick({1U << static_cast<unsigned>(Action::left)});
    press(Action::confirm);
    EXPECT_EQ(settle().substr(0, 9), "replay 30");
    const std::int64_t paused_at = playback.played();
    press(Action::left);
    settle();
    ASSERT_EQ(playback.played(), paused_at - 1);
    EXPECT_EQ(playback.game().hash(), hashes[static_cast<std::size_t>(playback.played())]);

    press(Action::menu);
    EXPECT_FALSE(controls.is_active());
    EXPECT_TRUE(playback.is_over());
}

} // namespace
} // namespace wend::test
