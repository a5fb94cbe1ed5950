#include <support/expect_picture.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

/// What a menu returns after those steps.
std::string chosen(const std::string& menu, const std::string& steps) {
    TestGame game;
    game.lua("print((wend.gui.menu " + menu + "))");
    return game.play(steps).printed;
}

Point middle_of(TestGame& game, const std::string& widget) {
    return {std::stoi(game.show(fmt::format("{0}.box.x + {0}.box.width // 2", widget))),
            std::stoi(game.show(fmt::format("{0}.box.y + {0}.box.height // 2", widget)))};
}

std::string box_of(TestGame& game, const std::string& widget) {
    return game.show(fmt::format("{0}.box.x, {0}.box.y, {0}.box.width, {0}.box.height", widget));
}

TEST(Menu, ReturnsTheChoiceOrNil) {
    EXPECT_EQ(chosen("{ 'a', 'b', 'c' }", "1 down, 1 confirm"), "2\n");
    EXPECT_EQ(chosen("{ 'a', 'b', 'c' }", "1 up, 1 confirm"), "3\n");
    EXPECT_EQ(chosen("{ 'a', 'b', 'c' }", "1 cancel"), "nil\n");
    EXPECT_EQ(chosen("{ 'a', cancellable = false }", "1 cancel, 1 menu, 1 confirm"), "1\n");
    EXPECT_EQ(chosen("{ { text = 'a', disabled = true }, 'b' }", "1 confirm, 1 down, 1 confirm"), "2\n");
    EXPECT_EQ(chosen("{}", "1 down, 1 confirm, 1 cancel"), "nil\n");
}

TEST(Menu, AHeldKeyRepeatsAndStopsAtTheEnd) {
    EXPECT_EQ(chosen("{ 1, 2, 3, 4, 5, 6 }", "20 down, 1 confirm"), "2\n");
    EXPECT_EQ(chosen("{ 1, 2, 3, 4, 5, 6 }", "26 down, 1 confirm"), "4\n");
    EXPECT_EQ(chosen("{ 1, 2, 3, 4, 5, 6 }", "203 down, 1 confirm"), "6\n");
}

TEST(Menu, AGridMovesBothWaysAndMindsItsShortLastRow) {
    EXPECT_EQ(chosen("{ 1, 2, 3, 4, 5, columns = 3 }", "1 right, 1 down, 1 confirm"), "5\n");
    EXPECT_EQ(chosen("{ 1, 2, 3, 4, 5, columns = 3 }", "1 left, 1 down, 1 confirm"), "5\n");
    EXPECT_EQ(chosen("{ 1, 2, 3, 4, 5, columns = 3 }", "1 down, 1 left, 1 confirm"), "5\n");
}

TEST(Screens, LockTheHeroAndMayPause) {
    TestGame game;
    const Box before = game.box();
    game.lua("wend.gui.menu { 'a', pause = true }");
    EXPECT_EQ(game.play("10 right").show("wend.input.locked, wend.paused"), "true true");
    EXPECT_EQ(game.box(), before);
    EXPECT_EQ(game.play("1 confirm").show("wend.input.locked, wend.paused, wend.gui.top()"), "false false nil");
}

TEST(Screens, OnePressActsOnce) {
    TestGame game;
    game.lua(R"(wend.on('press', function(_, action)
          if action == 'confirm' then print(wend.gui.menu { 'first' }) print(wend.gui.menu { 'second' }) end
        end))");
    EXPECT_EQ(game.play("5 confirm, 1").printed, "");
    EXPECT_EQ(game.play("5 confirm, 1").printed, "1\tfirst\n");
    game.lua("wend.system(function() if wend.input.pressed 'confirm' then print 'leaked' end end)");
    EXPECT_EQ(game.play("5 confirm, 1").printed, "1\tfirst\n1\tsecond\n");
    EXPECT_EQ(game.show("wend.gui.top()"), "nil");
}

TEST(Screens, OnlyTheTopOneHearsAndItWorksUnderAnothersPause) {
    TestGame game;
    game.lua("print('under', (wend.gui.menu { 'a', 'b', pause = true }))");
    game.lua("print('over', (wend.gui.menu { 'a', 'b' }))");
    EXPECT_EQ(game.play("1 down, 1 confirm, 1, 1 confirm").printed, "over\t2\nunder\t1\n");
}

TEST(Screens, CloseWithTheirScript) {
    TestGame game;
    const Picture bare = picture_of(game);
    game.lua("wend.start(function() wend.gui.menu { 'a', pause = true } print 'went on' end):cancel()");
    EXPECT_EQ(game.show("wend.input.locked, wend.paused"), "false false");
    EXPECT_EQ(game.printed, "");
    EXPECT_TRUE(picture_of(game) == bare);
}

TEST(Screens, OutliveAnErrorInACallback) {
    TestGame game;
    game.lua("print((wend.gui.menu { 'a', 'b', on_select = function() error 'oops' end }))");
    EXPECT_EQ(game.play("1 down, 1 confirm").printed, "2\n");
    EXPECT_THAT(game.errors(), HasSubstr("script.lua:1: oops"));
}

TEST(Screens, NameAMistakeAndLeaveNothingOpen) {
    TestGame game;
    for (const auto& [widget, message] :
         std::vector<std::pair<std::string, std::string>>{{"label { txet = 'a' }", R"("txet")"},
                                                          {"label { color = 'pink' }", "no colour"},
                                                          {"label { 'a' }", "name its fields"},
                                                          {"panel { 'a' }", "must be a widget"},
                                                          {"panel { anchor = 'middle' }", "no anchor"},
                                                          {"row { align = 'left' }", "align must be"},
                                                          {"list { columns = 0 }", "columns must be"},
                                                          {"image 'none.png'", "none.png"}}) {
        game.lua("wend.gui.show(wend.gui." + widget + ")");
        EXPECT_THAT(game.errors(), testing::AllOf(HasSubstr("script.lua:1"), HasSubstr(message))) << widget;
        EXPECT_EQ(game.show("wend.input.locked, wend.gui.top()"), "false nil");
    }
}

TEST(Focus, CrossesToTheWidgetInThatDirection) {
    TestGame game;
    game.lua(R"(local gui = wend.gui
        local left, right = gui.list { items = { 'a', 'b' } }, gui.list { items = { 'c', 'd' } }
        local index, list = gui.show(gui.row { left, right })
        print(list.items[index]))");
    EXPECT_EQ(game.play("1 right, 1 down, 1 confirm").printed, "d\n");
}

TEST(Focus, FollowsTheMouseAtAnyScale) {
    for (const int scale : {1, 2}) {
        TestGame game(fmt::format("view = {{ {}, {} }}", 320 * scale, 180 * scale));
        game.lua("list = wend.gui.list { items = { 1, 2, 3, 4, 5, 6, 7 }, rows = 3 } print((wend.gui.show(list)))");
        const Point middle = middle_of(game, "list");
        const Point pointer{middle.x * scale, middle.y * scale};
        game.game().tick({.pointer = Point{1, 1}, .pointer_down = true});
        game.game().tick({.pointer = pointer});
        EXPECT_EQ(game.show("list.selected"), "2");
        game.game().tick({.pointer = pointer, .wheel = -2});
        game.game().tick({.pointer = pointer, .pointer_down = true});
        EXPECT_EQ(game.printed, "4\n");
    }
}

TEST(Field, TakesWholeCharactersUpToItsLength) {
    TestGame game;
    game.lua("print((wend.gui.show(wend.gui.text_field { max_length = 4 })))");
    game.play("1");
    EXPECT_EQ(game.game().play().stage.text_wanted, 1);
    game.game().tick({.text = "\bZoë\bé\n\xff{xyz"});
    EXPECT_EQ(game.play("1 confirm").printed, "Zoé{\n");
    EXPECT_EQ(game.game().play().stage.text_wanted, 0);
}

TEST(Layout, SharesRoomAlignsAndAnchors) {
    TestGame game;
    game.lua(R"(local gui = wend.gui
        a, b = gui.bar { width = 20, height = 10 }, gui.bar { width = 'fill', height = 4 }
        c = gui.bar { width = 'fill', height = 'fill' }
        row = gui.row { width = 100, height = 30, padding = 5, gap = 3, anchor = 'bottom_right', margin = 2, a, b, c }
        gui.hud(row))");
    EXPECT_EQ(box_of(game, "row"), "218 148 100 30");
    EXPECT_EQ(box_of(game, "a"), "223 158 20 10");
    EXPECT_EQ(box_of(game, "b"), "246 161 32 4");
    EXPECT_EQ(box_of(game, "c"), "281 153 32 20");
    game.lua("a:set { visible = false }");
    EXPECT_EQ(box_of(game.play("1"), "b"), "223 161 43 4");
    game.lua("a:set { visible = true }");
    EXPECT_EQ(box_of(game.play("1"), "b"), "246 161 32 4");
}

TEST(Layout, ALongListGivesWayToWhatFollowsIt) {
    TestGame game;
    game.lua(R"(local items = {} for i = 1, 500 do items[i] = i end
        last = wend.gui.label 'end' wend.gui.hud(wend.gui.panel { wend.gui.list { items = items }, last }))");
    EXPECT_EQ(game.show("last.box.height, last.box.y + last.box.height <= 180"), "12 true");
}

TEST(Hud, IsDrawnAgainOnlyAfterAChange) {
    TestGame game;
    game.lua(R"(drawn, label = 0, wend.gui.label 'a'
        wend.gui.hud(wend.gui.row { label, wend.gui.drawing { draw = function() drawn = drawn + 1 end } }))");
    game.lua("label:set { text = 'a' }");
    EXPECT_EQ(game.play("30").show("drawn, wend.input.locked"), "1 false");
    game.lua("label:set { text = 'b' } label:set { text = 'c' }");
    EXPECT_EQ(game.play("30").show("drawn"), "2");
}

TEST(Theme, PlaysItsSounds) {
    TestGame game("theme = { sounds = { move = 'move.wav' } }");
    game.write("move.wav", "").lua("wend.gui.menu { 'a', 'b' }");
    game.play("1 down");
    EXPECT_EQ(game.game().play().stage.sounds.effects, (std::vector<SoundEffect>{{"move.wav"}}));
}

TEST(Pictures, OfEachWidget) {
    for (const auto& [name, settings] : std::vector<std::pair<std::string, std::string>>{
             {"widgets", ""},
             {"widgets_large", "view = { 640, 480 }"},
             {"widgets_themed",
              "theme = { panel = 'art/hud/panel.png', cursor = 'art/hud/cursor.png', padding = 8 }"}}) {
        TestGame game(settings);
        game.map(Rows(12, std::string(20, ' ')), {start_at(1, 10)});
        for (const char* file : {"art/hud/panel.png", "art/hud/cursor.png", "art/items.json", "art/items.png"})
            borrow_from_sample(game, file);
        game.lua(R"(local gui, icons = wend.gui, {}
            for i = 1, 10 do icons[i] = { icon = { sheet = 'art/items.json', frame = i }, detail = i % 3 == 0 and i or nil } end
            gui.hud(gui.row { anchor = 'top_left', margin = 4, gui.label 'HP', gui.bar { value = 7, max = 10 } })
            gui.hud(gui.panel { anchor = 'right', margin = 8, gap = 4,
              gui.list { items = icons, columns = 4, cursor = false }, gui.text_field { text = 'Zoë {b}', max_length = 10 } })
            gui.menu { 'Rest', { text = 'Save', disabled = true }, { text = 'Buy bread', detail = '5 G' },
              'Ask about the road to the lighthouse', 'Sing', 'Leave', title = 'The inn', rows = 5, width = 150, x = -50 })");
        expect_picture(game.play("1 down, 1, 1 down"), name);
    }
}

} // namespace
} // namespace wend::test
