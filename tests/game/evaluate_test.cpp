#include <wend/game/reloading/evaluate.hpp>

#include <support/test_game.hpp>

namespace wend::test {
namespace {

std::string typed(TestGame& game, std::string_view line) {
    evaluate(game.game(), line);
    return std::exchange(game.printed, "");
}

TEST(Evaluate, PrintsAnExpressionAndRunsAStatement) {
    TestGame game;
    EXPECT_EQ(typed(game, "hero.x = 40"), "");
    EXPECT_EQ(typed(game, "hero.x + 1, hero.name, nil"), "41.0, \"hero\", nil\n");
}

TEST(Evaluate, ShowsWhatATableHolds) {
    TestGame game;
    EXPECT_EQ(typed(game, "{ 'a', { b = true }, [9] = print }"), "{ \"a\", { b = true }, [9] = function }\n");
    EXPECT_EQ(typed(game, "ring = {} ring.next = ring return ring"), "{ next = { next = { next = {...} } } }\n");
}

TEST(Evaluate, MayWait) {
    TestGame game;
    EXPECT_EQ(typed(game, "wend.wait(0.5) return 'done'"), "");
    EXPECT_EQ(game.play("30").printed, "\"done\"\n");
}

TEST(Evaluate, ShowsTheSameFaultEachTime) {
    TestGame game;
    (void)typed(game, "error('no')");
    (void)typed(game, "error('no')");
    (void)typed(game, "if");
    EXPECT_EQ(game.errors(), "console:1: no\nconsole:1: no\nconsole:1: unexpected symbol near <eof>\n");
}

TEST(Evaluate, NeedsNothingOfTheGamesGlobals) {
    TestGame game;
    game.write("main.lua", "print, load, tostring = nil");
    EXPECT_EQ(typed(game, "hero.name"), "\"hero\"\n");
}

} // namespace
} // namespace wend::test
