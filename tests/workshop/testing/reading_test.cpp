#include "tested_game.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using ::testing::HasSubstr;

constexpr const char* sage = R"(
    wend.spawn("friendly", { name = "sage", x = 100, y = 100, on_interact = function()
      wend.say(("A long story. "):rep(30))
      wend.say("Again.") wend.say("Again.")
      local answer = wend.ask("Well?", { "No", "Yes, now", "Yes, later" })
      wend.say("You said " .. answer)
    end }))";

TEST(Reading, StopsAtAQuestionAndChoosesByText) {
    TestedGame game;
    game.write("main.lua", sage);
    EXPECT_EQ(game.failure_of(R"(
        t:contains(t:talk_to("sage"), "story. \nAgain.\nAgain.\nWell?")
        t:choose("later") t:equal(t:read(), "You said 3") t:equal(#t.heard, 5) assert(not wend.input.locked))"),
              "");
    EXPECT_EQ(game.failure_of("t:talk_to('sage') t:choose('Yes')"),
              R"(tests/a.lua:1: more than one choice has "Yes": the choices are "No", "Yes, now", "Yes, later")");
    EXPECT_THAT(game.failure_of("t:choose('Yes')"), HasSubstr("nothing offers a choice"));
}

TEST(Reading, AWalkReadsLinesButLeavesQuestionsToTheTest) {
    TestedGame game;
    game.write("main.lua", "wend.wait(0.2) wend.say('Halt!') wend.wait(1.5) wend.ask('Friend?', { 'Yes' })");
    EXPECT_EQ(
        game.failure_of("t:walk_to { x = 200, y = 160 } t:equal(t.heard, { 'Halt!' })\nt:walk_to { x = 9, y = 9 }"),
        "tests/a.lua:2: the walk cannot go on, since the game waits for the player: the choices are \"Yes\"");
}

TEST(Reading, ChoosesInAGridAndTypesInAField) {
    TestedGame game;
    game.write("main.lua", R"(
        Picked = wend.gui.menu { "a", "b", "c", "d", { text = "e", disabled = true }, columns = 2 }
        Name = wend.ask_text("Who?"))");
    EXPECT_EQ(game.failure_of(
                  "t:choose('d') t:type('Zo') t:choose('e') t:choose('Done') t:equal({ Picked, Name }, { 4, 'Zoe' })"),
              "");
    EXPECT_THAT(game.failure_of("t:choose('e')"), HasSubstr("is disabled"));
}

TEST(Reading, OneTestPlaysFromTheTitleToTheEnd) {
    TestedGame game("title_screen = true");
    game.write("main.lua", std::string(sage) + " wend.on('press', function(_, action) if action == 'use' then "
                                               "wend.save('1') wend.return_to_title() end end)");
    EXPECT_EQ(game.failure_of(R"(
        assert(not hero) t:choose("New game")
        t:talk_to("sage") t:choose("No") t:equal(t:read(), "You said 1")
        local x = wend.find("hero").x
        t:press("use") assert(not wend.find("hero"))
        t:choose("Continue") t:read() t:equal(wend.find("hero").x, x)
        t:talk_to("sage") t:choose("now") t:equal(t:read(), "You said 2"))",
                              "{ title = true }"),
              "");
}

} // namespace
} // namespace wend::test
