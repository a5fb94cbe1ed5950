// Runs the tests of the games in dungeon/ and namesakes/.
#include "program.hpp"

namespace wend::test {
namespace {

class Dungeons : public Program {
protected:
    void expect_pass(const std::string& game) {
        std::filesystem::copy(WEND_SOURCE_DIR "/tests/cli/" + game, folder.path / "game",
                              std::filesystem::copy_options::recursive);
        EXPECT_EQ(wend("check game"), 0) << output;
        EXPECT_EQ(wend("test game -j 1"), 0) << output;
    }
};

TEST_F(Dungeons, AreMadeWithFieldsAlone) {
    expect_pass("dungeon");
}

TEST_F(Dungeons, LeaveAGameItsOwnNames) {
    expect_pass("namesakes");
}

} // namespace
} // namespace wend::test
