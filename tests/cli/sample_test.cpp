#include "program.hpp"

namespace wend::test {
namespace {

using ::testing::HasSubstr;

class Sample : public Program {
protected:
    const std::string game = "'" WEND_SOURCE_DIR "/examples/lantern'";
};

TEST_F(Sample, HasADungeonThatAnInputFileFinishes) {
    ASSERT_EQ(wend(fmt::format(
                  "run {0} --headless --scenario empty_dungeon --input {0}/tests/dungeon.txt --trace trace", game)),
              0)
        << output;
    const std::string trace = read("trace");
    EXPECT_THAT(trace.substr(trace.rfind("{\"tick\"")), HasSubstr("maps/temple/lair.tmx"));
    EXPECT_EQ(trace.find(R"("state": "fall")"), std::string::npos);
}

TEST_F(Sample, PassesItsCheck) {
    EXPECT_EQ(wend("check " + game), 0) << output;
}

TEST_F(Sample, PassesItsOwnTests) {
    EXPECT_EQ(wend(fmt::format("test {} --output failures", game)), 0) << output;
}

TEST_F(Sample, RendersAMapAtItsOwnSize) {
    ASSERT_EQ(wend(fmt::format("render {}/maps/temple/dungeon.tmx -o map.png", game)), 0) << output;
    EXPECT_EQ(read("map.png").substr(16, 8), std::string("\0\0\x03\xc0\0\0\x03\0", 8)) << "960 x 768";
}

TEST_F(Program, TellsWrongUsageFromAFaultyFile) {
    EXPECT_EQ(wend("run --no-such-flag"), 2);
    EXPECT_EQ(wend("run gone.tmx --headless --ticks 1"), 1);
    EXPECT_EQ(output, "gone.tmx: no such file or folder\n");
    folder.write("short.tmx", "<map orientation=\"orthogonal\"\n<lay");
    EXPECT_EQ(wend("run short.tmx --headless --ticks 1"), 1);
    EXPECT_THAT(output, HasSubstr("short.tmx:2: "));
}

} // namespace
} // namespace wend::test
