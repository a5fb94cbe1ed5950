#include <support/expect_picture.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

std::string being_said(TestGame& game) {
    return game.show("wend.dialogue.current and wend.dialogue.current.text");
}

/// Presses `confirm` every other tick until nothing is being said.
int presses_to_read(TestGame& game) {
    int presses = 0;
    for (; presses < 50 && being_said(game) != "nil"; ++presses)
        game.play("1 confirm, 1");
    return presses;
}

TestGame& on_a_bare_stage(TestGame& game, double hero_row = 5) {
    borrow_from_sample(game, "art/portraits/elder.png");
    return game.map(Rows(11, std::string(20, ' ')), {start_at(10, hero_row)});
}

TEST(Say, ConfirmCompletesAPageAndThenTurnsIt) {
    TestGame game;
    game.lua(R"(wend.say 'one\ntwo\nthree\nfour and more')");
    EXPECT_EQ(presses_to_read(game), 4);
    game.lua(R"(wend.say('one\ntwo\nthree\nfour', { speed = 0 }))");
    EXPECT_EQ(presses_to_read(game), 2);
    game.lua(R"(wend.say 'one\ntwo\nthree\n')");
    EXPECT_EQ(presses_to_read(game.play("60")), 1);
    game.lua("wend.say ''");
    EXPECT_EQ(presses_to_read(game), 1);
}

TEST(Say, TypesAtItsSpeedAndRestsAtAPause) {
    for (const auto& [ticks, presses] : {std::pair("38", 2), std::pair("40", 1)}) {
        TestGame game;
        game.lua("wend.say('12345{pause=0.5}67890', { speed = 60 })");
        EXPECT_EQ(presses_to_read(game.play(ticks)), presses) << ticks;
    }
}

TEST(Say, HoldsTheHeroStillAndTheClosingPressStartsNothing) {
    TestGame game;
    game.lua(R"(hero.facing = 'right'
        baker = wend.spawn('friendly', { x = hero.x + 14, y = hero.y, facing = 'up',
          on_interact = function() wend.say 'Bread?' print 'done' end }))");
    const Box before = game.play("1, 3 confirm").box();
    EXPECT_EQ(game.show("wend.input.locked, baker.facing"), "true left");
    EXPECT_EQ(game.play("30 left").box(), before);
    EXPECT_EQ(game.play("10 confirm").printed, "done\n");
    EXPECT_EQ(game.show("wend.input.locked, wend.dialogue.current"), "false nil");
}

TEST(Say, SpeakersTakeTurnsAndACancelledOneGivesUpItsPlace) {
    TestGame game("theme = { text_speed = 0 }");
    game.lua(R"(local function speak(text) return wend.start(function() wend.say(text) end) end
        a, b, c, d = speak 'a', speak 'b', speak 'c', speak 'd')");
    EXPECT_EQ(being_said(game), "a");
    game.lua("b:cancel()");
    EXPECT_EQ(being_said(game.play("4 confirm, 1")), "c");
    game.lua("c:cancel()");
    EXPECT_EQ(being_said(game), "d");
    EXPECT_EQ(game.play("1 confirm").show("wend.input.locked"), "false");
}

TEST(Say, AMenuOverAConversationCanSpeakToo) {
    TestGame game("theme = { text_speed = 0 }");
    game.lua("wend.say 'under'");
    game.lua("local menu <close> = wend.gui.open(wend.gui.label 'menu', { pause = true }) wend.say 'over'");
    EXPECT_EQ(being_said(game), "over");
    EXPECT_EQ(being_said(game.play("1 confirm, 1")), "under");
    EXPECT_EQ(presses_to_read(game), 1);
}

TEST(Say, GoesOnThroughAWarp) {
    TestGame game;
    game.map(room(20, 20),
             {start_at(10, 10), object("warp", "", 2, 2, 1, 1, property("map", "b.tmx") + property("to", "start"))});
    game.map(room(20, 20), {start_at(10, 10)}, "maps/a/b.tmx");
    game.lua(
        "for _ = 1, 2 do wend.start(function() wend.say 'Wait!' end, { lasting = false }) end hero.x, hero.y = 40, 40");
    EXPECT_EQ(game.play("90").show("wend.dialogue.current.text"), "Wait!");
    EXPECT_EQ(game.play("1 confirm, 30, 1 confirm, 60").show("wend.area.map, wend.input.locked, wend.gui.top()"),
              "maps/a/b.tmx false nil");
}

TEST(Say, IsSkippedButAQuestionIsNot) {
    TestGame game;
    game.lua("wend.say 'a' wend.say 'b' print(wend.ask('c', { 'x', 'y' }))");
    game.lua("wend.say 'queued' print 'passed'");
    game.lua("wend.dialogue.skipping = true");
    EXPECT_EQ(being_said(game.play("9")), "c");
    EXPECT_EQ(game.show("wend.dialogue.current.choices[2]"), "y");
    EXPECT_EQ(game.play("1 down, 1 confirm").printed, "passed\n2\n");
}

TEST(Say, ATypedNameIsNeverReadAsTags) {
    TestGame game;
    game.lua("wend.say('Hi %{name}', { name = '{pause=9}', values = { name = '{color=bad}%{name}' } })");
    EXPECT_EQ(game.show("wend.dialogue.current.name, wend.dialogue.current.text"),
              "{{pause=9} Hi {{color=bad}%{{name}");
}

TEST(Say, IsTranslated) {
    TestGame game("language = 'de'");
    game.write("translations/de.po",
               "msgid \"Tea, %{name}?\"\nmsgstr \"Tee, %{name}?\"\n\nmsgid \"Gladly\"\nmsgstr \"Gern\"\n");
    game.lua("wend.ask('Tea, %{name}?', { 'Gladly' }, { values = { name = 'Zoë' } })");
    EXPECT_EQ(game.show("wend.dialogue.current.text, wend.dialogue.current.choices[1]"), "Tee, Zoë? Gern");
}

TEST(Say, NamesAMistakeAndLetsTheNextSpeak) {
    TestGame game;
    for (const char* call : {"wend.say('a', { portrait = 'none.png' })", "wend.say('a', { nmae = 'b' })",
                             "wend.ask('a', {})", "wend.say('a', { place = 'left' })", "wend.say(nil)"}) {
        game.lua(call);
        EXPECT_THAT(game.errors(), HasSubstr("script.lua:1")) << call;
    }
    game.lua("wend.say 'fine'");
    EXPECT_EQ(being_said(game), "fine");
}

TEST(Ask, ShowsItsChoicesOnlyOnceTheTextIsOut) {
    TestGame game;
    game.lua("print(wend.ask('A long enough question?', { 'Yes', 'No', 'Later' }))");
    EXPECT_EQ(game.play("1 down, 1 confirm, 1 cancel, 1 menu").printed, "");
    EXPECT_EQ(game.play("1 down, 1 confirm").printed, "2\n");
}

TEST(Ask, MayHaveAnAnswerForCancel) {
    TestGame game;
    game.lua("print(wend.ask('Tea?', { 'Yes', 'No', 'Later' }, { cancel = 3 }))");
    EXPECT_EQ(game.play("30, 1 cancel").printed, "3\n");
}

TEST(AskText, TakesTypingButNothingEmpty) {
    TestGame game;
    game.lua("print(wend.ask_text 'Name?')");
    game.game().tick({.text = "  "});
    EXPECT_EQ(game.play("1 confirm, 1").printed, "");
    game.game().tick({.text = "Zoë "});
    EXPECT_EQ(game.play("1 confirm").printed, "Zoë\n");
}

TEST(AskText, CanBeAnsweredWithAPad) {
    TestGame game;
    game.lua("print(wend.ask_text 'Name?')");
    game.play("1 down, 1 right, 1 confirm, 1 down, 1 confirm, 1, 1 confirm, 1 cancel, 60 down, 1 confirm");
    EXPECT_EQ(game.printed, "BO\n");
}

TEST(Pictures, OfAQuestion) {
    for (const auto& [name, settings] :
         {std::pair("question", ""), std::pair("question_large", "view = { 640, 480 }")}) {
        TestGame game(settings);
        on_a_bare_stage(game).lua(R"(wend.ask('The {color=accent}bridge{/color} is out, and the ferry will not '
            .. 'sail before morning. Shall I come along?', { 'Yes', 'No', 'Tell me more' },
            { name = 'Elder', portrait = 'art/portraits/elder.png' }))");
        expect_picture(game.play("1 confirm, 1 down"), name);
    }
}

TEST(Pictures, OfGermanOutOfTheHerosWay) {
    TestGame game;
    on_a_bare_stage(game, 10).lua(R"(wend.say('„Grüß dich!“ Über die Brücke kommst du heute nicht mehr, sagt die '
        .. 'Donaudampfschifffahrtsgesellschaft – höchstens mit der Fähre. Äußerst ärgerlich, ich weiß. Frag morgen '
        .. 'früh am Steg, ob jemand fährt.', { name = 'Älteste' }))");
    expect_picture(game.play("1 confirm, 1"), "dialogue_german");
}

TEST(Pictures, OfJapanese) {
    const std::string font = "/usr/share/fonts/truetype/dotgothic16/DotGothic16-Regular.ttf";
    if (!std::filesystem::exists(font))
        GTEST_SKIP() << "fonts-dotgothic16 is not installed";
    TestGame game("fonts = { default = { fallbacks = { 'kanji' } }, kanji = { file = 'kanji.ttf', size = 16 } }");
    game.write("kanji.ttf", read_file(font, font));
    on_a_bare_stage(game).lua(
        R"(wend.ask('橋は落ちてしまった。{color=accent}渡し舟{/color}は、朝まで出ないよ。行くかい？',
        { 'はい', 'いいえ' }, { name = '長老', portrait = 'art/portraits/elder.png' }))");
    expect_picture(game.play("1 confirm, 1"), "dialogue_japanese");
}

TEST(Pictures, OfAskingForAName) {
    TestGame game;
    on_a_bare_stage(game).lua("wend.ask_text('What is your name?', { text = 'Zoë' })");
    expect_picture(game.play("1 down, 1 right"), "ask_text");
}

TEST(Tags, AMisspeltOneIsWarnedOfOnce) {
    TestGame game;
    game.lua(R"(wend.say "{colour=accent}A{/color} {{fine} {colour=good}")");
    EXPECT_EQ(game.errors(), "script.lua:1: warning: no tag \"colour\"; did you mean \"color\"?\n");
}

TEST(Tags, AreCheckedInWidgetsAndByTheirValues) {
    TestGame game;
    for (const auto& [widget, warning] :
         {std::pair("label '{color=acent}A'", R"(no colour "acent"; did you mean "accent"?)"),
          std::pair("list { items = { '{pause=1s}' } }", R"(no tag "pause=1s")"),
          std::pair("page { paragraphs = { 'A{/colr}' } }", R"(no tag "/colr"; did you mean "/color"?)")}) {
        game.lua(fmt::format("wend.gui.hud(wend.gui.{})", widget));
        EXPECT_THAT(game.errors(), HasSubstr(warning));
    }
    game.lua("wend.gui.hud(wend.gui.label '{color=#ff0000}A{/color}{pause=.5} {{b} %{c} {d e}')");
}

} // namespace
} // namespace wend::test
