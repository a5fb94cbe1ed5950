#include "program.hpp"

namespace wend::test {
namespace {

using ::testing::HasSubstr;

/// wend-player beside a small game, in a folder that is not the working one.
class PackedPlayer : public Program {
protected:
    PackedPlayer() {
        std::filesystem::create_directories(folder.path / "mon été");
        std::filesystem::copy(WEND_SOURCE_DIR "/tests/workshop/testing/recorded", folder.path / "mon été/game");
        std::filesystem::copy(WEND_PLAYER, folder.path / "mon été/wend-player");
    }
    int player(std::string_view arguments) { return shell(fmt::format("'mon été/wend-player' {}", arguments)); }
};

TEST_F(PackedPlayer, ReplaysAPassingTestToTheSameHash) {
    folder.write("mon été/game/tests/a.lua", "wend.test('blinks', function(t) t:hold('blink right', 2) end)");
    ASSERT_EQ(wend("test 'mon été/game' --record --output out && mv out/*.rec a.rec"), 0) << output;
    const std::string recording = read("a.rec");
    EXPECT_EQ(player("--replay a.rec"), 0);
    EXPECT_EQ(output, "tick 120 hash " + recording.substr(recording.rfind("hash=") + 5, 16) + '\n');

    folder.write("mon été/game/main.lua", "");
    EXPECT_EQ(player("--replay a.rec"), 1);
    EXPECT_THAT(output, HasSubstr("a.rec: play differs from the recording at tick 60; the game has changed"));
    EXPECT_THAT(output, HasSubstr("\ntick 120 hash "));
}

TEST_F(PackedPlayer, TakesTheFlagsOfRun) {
    folder.write("steps", "30 right\n");
    const std::string flags = "--headless --input steps --seed 7 --saves saves";
    ASSERT_EQ(wend("run 'mon été/game' " + flags + " --trace made.jsonl --screenshot made.png"), 0) << output;
    ASSERT_EQ(player(flags + " --trace packed.jsonl --screenshot packed.png --record a.rec"), 0) << output;
    EXPECT_THAT(read("packed.jsonl"), HasSubstr(R"("tick": 30)"));
    EXPECT_EQ(read("packed.jsonl"), read("made.jsonl"));
    EXPECT_EQ(read("packed.png"), read("made.png"));
    EXPECT_EQ(wend("run 'mon été/game' --headless --input a.rec"), 0) << output;
}

TEST_F(PackedPlayer, ShowsNoDebugLines) {
    folder.write("mon été/game/main.lua", "print(wend.adventure_log.shows_debug)");
    folder.write("a.rec", "recording 1\n1\n");
    EXPECT_EQ(player("--replay a.rec"), 0);
    EXPECT_THAT(output, ::testing::StartsWith("false\n"));
}

TEST_F(PackedPlayer, SaysWhatItCannotPlay) {
    folder.write("steps", "10 right\n");
    EXPECT_EQ(player("--replay steps"), 1);
    EXPECT_THAT(output, HasSubstr("steps: it is not a recording"));
    folder.write("a.rec", "recording 1\ntest \"tests/a.lua\" \"a\"\n10\n");
    EXPECT_EQ(player("--replay a.rec"), 1);
    EXPECT_THAT(output, HasSubstr("it needs the test that made it"));
    EXPECT_EQ(player("--headless --input a.rec"), 1);
    EXPECT_THAT(output, HasSubstr("a packed game has no tests"));
    EXPECT_EQ(player("--headless"), 2);

    std::filesystem::remove_all(folder.path / "mon été/game");
    EXPECT_EQ(player("--replay a.rec"), 1);
    EXPECT_THAT(output, HasSubstr("mon été/game: the game is missing"));
}

} // namespace
} // namespace wend::test
