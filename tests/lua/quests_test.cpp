#include "support/test_game.hpp"

namespace wend::test {
namespace {

constexpr std::string_view quests = R"(quests = {
  cat = { title = "The lost cat", stages = { "Ask around.", { name = "shore", text = "Search the shore." }, "Go home." } },
  errand = {},
})";

TEST(Quests, AdvanceThroughTheirStagesToTheFinish) {
    TestGame game(quests);
    game.lua("for _, event in ipairs { 'started', 'advanced', 'finished' } do"
             "  wend.on('quest_' .. event, function(...) print(event, ...) end) end");
    EXPECT_EQ(game.show("wend.quests.status('cat'), wend.quests.stage('cat')"), "unknown nil");
    EXPECT_EQ(game.lua("for _ = 1, 5 do wend.quests.advance('cat') end"),
              "started\tcat\nadvanced\tcat\t2\tshore\nadvanced\tcat\t3\tnil\nfinished\tcat\n");
    EXPECT_EQ(game.show("wend.quests.status('cat'), wend.quests.start('cat'), wend.quests.finish('cat')"),
              "finished false false");
}

TEST(Quests, NeverGoBack) {
    TestGame game(quests);
    EXPECT_EQ(
        game.show("wend.quests.advance('cat', 3), wend.quests.advance('cat', 'shore'), (wend.quests.stage('cat'))"),
        "true false 3");
}

TEST(Quests, AreListedWithWhatIsDoneAndWhatIsNext) {
    TestGame game(quests);
    EXPECT_EQ(game.lua("wend.quests.finish('errand') wend.quests.advance('cat', 'shore') "
                       "for _, each in ipairs(wend.quests.list()) do"
                       "  print(each.title, each.finished, each.text, table.concat(each.done)) end"),
              "errand\ttrue\t\t\nThe lost cat\tfalse\tSearch the shore.\tAsk around.\n");
}

TEST(Quests, AnUnknownNameSuggestsTheNearestAndChangesNothing) {
    TestGame game(quests);
    game.lua("wend.quests.start('erand')");
    EXPECT_EQ(game.errors(), "script.lua:1: no quest \"erand\"; did you mean \"errand\"?\n");
    game.lua("wend.quests.advance('cat', 'shor')");
    EXPECT_EQ(game.errors(), "script.lua:1: no stage \"shor\"; did you mean \"shore\"?\n");
    EXPECT_EQ(game.show("wend.quests.status('cat')"), "unknown");
}

} // namespace
} // namespace wend::test
