#include "program.hpp"

namespace wend::test {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

/// In a copy of a small game.
class Commands : public Program {
protected:
    Commands() { std::filesystem::copy(WEND_SOURCE_DIR "/tests/workshop/testing/recorded", folder.path); }
};

TEST_F(Commands, AChangedGameFailsItsRecordingUntilThatIsAccepted) {
    folder.write("steps", "1 blink\n100 right\n");
    ASSERT_EQ(wend("run --headless --input steps --seed 5 --record a.rec"), 0) << output;
    EXPECT_EQ(wend("run --headless --input a.rec"), 0) << output;
    folder.write("main.lua", "");
    EXPECT_EQ(wend("run --headless --input a.rec"), 1);
    EXPECT_THAT(output, HasSubstr("at tick 1; the game has changed"));
    EXPECT_EQ(wend("run --headless --input a.rec --accept"), 0) << output;
    EXPECT_EQ(wend("run --headless --input a.rec"), 0) << output;

    EXPECT_EQ(wend("run --headless --input steps --accept"), 1);
    EXPECT_EQ(read("steps"), "1 blink\n100 right\n");
    EXPECT_EQ(wend("run --headless --ticks 9 --accept"), 2);
}

TEST_F(Commands, AKilledRunLeavesARecordingOfAllThatItPlayed) {
    folder.write("steps", "70 right\n5 down\n1000000000\n");
    folder.write("saves/late.save.json", "read in play");
    folder.write("main.lua", "wend.wait(0.5) wend.saved.count = #wend.saves() wend.wait(1) wend.save('done')");
    (void)shell("{ \"$WEND\" run --headless --input steps --saves saves --record a.rec & "
                "while [ ! -e saves/done.save.json ] && kill -0 $!; do sleep 0.01; done; kill -KILL $!; wait; }");
    EXPECT_THAT(read("a.rec"), HasSubstr("\n5 down hash="));
    EXPECT_THAT(read("a.rec"), HasSubstr("read in play"));
    EXPECT_EQ(wend("run --headless --input a.rec"), 0) << output;
}

TEST_F(Commands, AFailedTestGivesACommandThatReplaysIt) {
    folder.write("tests/a.lua", "wend.test('waits', function(t) t:wait(1) end)\n"
                                "wend.test('waves', function(t) t:hold('down', 0.5) t:press('use') end)");
    EXPECT_EQ(wend("test --junit report.xml"), 1);
    EXPECT_THAT(output,
                HasSubstr("ok   tests/a.lua: waits\nFAIL tests/a.lua: waves\n     main.lua:3: the wand is broken\n"));
    EXPECT_THAT(output, EndsWith("\n1 passed, 1 failed\n"));
    EXPECT_THAT(read("report.xml"), HasSubstr(R"(tests="2" failures="1")"));
    const std::size_t command = output.find("run --input");
    EXPECT_EQ(wend(output.substr(command, output.find('\n', command) - command) + " --headless"), 1);
    EXPECT_EQ(output, "main.lua:3: the wand is broken\n");

    EXPECT_EQ(wend("test -f waits --twice ."), 0);
    EXPECT_EQ(wend("test tests/a.lua"), 1);
    EXPECT_THAT(output, HasSubstr("with -f a.lua"));
    EXPECT_EQ(wend("test --monkey 1 --seconds 60"), 1);
    EXPECT_THAT(output, HasSubstr("main.lua:3: the wand is broken"));
}

TEST_F(Commands, MonkeysThatPassLeaveRecordingsWhereAsked) {
    folder.write("main.lua", "");
    ASSERT_EQ(wend("test --monkey 1 --seconds 3 --seed 4 --record"), 0) << output;
    EXPECT_THAT(output, HasSubstr("watch it: wend run --input tests/output/monkey-seed-4.rec"));
    EXPECT_EQ(wend("run --headless --input tests/output/monkey-seed-4.rec"), 0) << output;
}

TEST_F(Commands, OutputThatCannotBeWrittenFailsAloud) {
    folder.write("main.lua", "wend.system(function() print('a line') end)");
    for (const char* command : {"check --json", "run --headless --ticks 1", "--help"}) {
        EXPECT_EQ(shell(fmt::format("(\"$WEND\" {} >/dev/full)", command)), 1) << command;
        EXPECT_THAT(output, HasSubstr("cannot write the output")) << command;
    }
    shell("(\"$WEND\" run --headless --ticks 1000000000 | true)");
    EXPECT_THAT(output, HasSubstr("cannot write the output"));
}

TEST_F(Commands, AMakersControlCharactersAreSpeltOut) {
    folder.write("tests/a.lua", R"(wend.test('a\27[2J', function() print('b\a') error('c') end))");
    EXPECT_EQ(wend("test"), 1);
    for (const char* text : {"a\\u001b[2J", "b\\u0007"})
        EXPECT_THAT(output, HasSubstr(text));
    EXPECT_EQ(output.find('\x1b'), std::string::npos);
}

TEST_F(Commands, AFoldersNameMayHaveABackslash) {
    ASSERT_EQ(shell(R"(mkdir 'a\b' c && cp *.* 'a\b' && cp *.* c)"), 0);
    for (const char* path : {R"('a\b')", R"('a\b/')", R"('a\b/room.tmx')", R"('c\room.tmx')"})
        EXPECT_EQ(wend(fmt::format("run --headless --ticks 1 {}", path)), 0) << output;
    EXPECT_EQ(wend(R"(render 'a\b/room.tmx' -o room.png)"), 0) << output;
}

TEST_F(Commands, LongWorkShowsProgressOnlyOnATerminal) {
    if (shell("script --version") != 0)
        GTEST_SKIP() << "needs util-linux's script";
    folder.write("tests/a.lua", "wend.test('waits', function(t) t:wait(1) end)");
    for (const auto& [command, progress] : {std::pair("check", "Checking area 1 of 1"),
                                            {"test", "1 of 1 tests done"},
                                            {"test --monkey 1 --seconds 1", "0 of 1 monkeys done"}}) {
        shell(fmt::format("script -qc \"'$WEND' {}\" /dev/null </dev/null", command));
        EXPECT_THAT(output, HasSubstr(progress));
        wend(command);
        EXPECT_THAT(output, testing::Not(testing::AnyOf(HasSubstr(progress), HasSubstr("\x1b"))));
    }
}

TEST_F(Commands, RealKeysInAWindowReplayHeadlessToTheSameHashes) {
    if (!has_x_tools())
        GTEST_SKIP() << "needs Xvfb and xdotool";
    folder.write("main.lua", read("main.lua") + "wend.on('press', function(_, action) if action == 'cancel' then "
                                                "wend.quit() end end)");
    ASSERT_EQ(in_window("Right Down b q", "run --ticks 3600 --saves saves --record a.rec --trace live"), 0) << output;
    for (const char* word : {" right", " down", " blink", " pointer=", " mouse=down", " wheel=1"})
        EXPECT_THAT(read("a.rec"), HasSubstr(word));
    EXPECT_EQ(wend("run --headless --input a.rec --trace replayed"), 0) << output;
    EXPECT_EQ(read("replayed"), read("live"));
}

TEST_F(Commands, AnErrorInOrdinaryPlayLeavesARecordingOfIt) {
    if (!has_x_tools())
        GTEST_SKIP() << "needs Xvfb and xdotool";
    folder.write("main.lua", read("main.lua") + "repeat wend.wait() until wend.input.held('cancel') wend.quit()");
    ASSERT_EQ(in_window("b c q", "run --ticks 3600 --saves saves"), 0) << output;
    EXPECT_THAT(output, HasSubstr("saves/error.rec"));
    EXPECT_EQ(wend("run --headless --input saves/error.rec"), 1);
    EXPECT_EQ(output, "main.lua:3: the wand is broken\n");
}

} // namespace
} // namespace wend::test
