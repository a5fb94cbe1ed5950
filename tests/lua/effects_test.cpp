#include "support/test_game.hpp"

#include <wend/platform/picture.hpp>

namespace wend::test {
namespace {

Picture screen_of(TestGame& game) {
    DrawList list;
    game.game().draw(list, {game.game().view()});
    return draw_picture(list, game.game().play().stage.images, game.game().view(), game.game().files, game.log);
}

TEST(Lights, ColourTheDarkAndStopAtWalls) {
    TestGame game("view = { 160, 48 }");
    game.map({"          ", "  #       ", "          "}, {start_at(9.5, 2.5)}, "maps/a/a.tmx",
             "<properties>" + property("darkness", "#202020") + "</properties>");
    game.lua(R"(wend.spawn{ x = 56, y = 24, light = { radius = 80, color = "#ff0000" } })");
    game.lua("wend.spawn{ x = 0, y = 48, sprite = { sheet = 'wend/art/hero.png', flash = 1, scale = 64, origin_x = 6, "
             "origin_y = 12 } }");
    const Picture picture = screen_of(game);
    const Color open = picture.at(100, 24);
    EXPECT_GT(open.red, 100);
    EXPECT_NEAR(open.green, 32, 2);
    EXPECT_NEAR(picture.at(12, 24).red, 32, 2) << "as far away, but behind the wall";
    EXPECT_NEAR(picture.at(150, 8).red, 32, 2);
}

TEST(Effects, ShowButNeverChangeAHash) {
    std::array<TestGame, 2> games;
    games[1].lua(R"(hero.light = {} wend.effects.darkness = "#404040" wend.effects.number(hero, 12)
        wend.effects.particles{ x = 160, y = 160, count = 99 } wend.effects.shake(4, 0.5) wend.effects.flash("#ffffff", 0.5))");
    EXPECT_EQ(games[0].play("9 left").game().hash(), games[1].play("9 left").game().hash());
    EXPECT_NE(screen_of(games[0]), screen_of(games[1]));
    games[1].lua("wend.effects.darkness = nil");
    EXPECT_EQ(screen_of(games[0].play("60")), screen_of(games[1].play("60")));
}

TEST(Tweens, EaseToTheirValuesAndOutliveTheirEntity) {
    TestGame game;
    game.lua("print(wend.tween(hero.sprite, { scale = 3 }, 1, 'in'), wend.tick)");
    EXPECT_EQ(game.play("30").show("hero.sprite.scale"), "1.5");
    game.lua("local wisp = wend.spawn{} wend.after(0.1, function() wisp:destroy() end)"
             "print(wend.tween(wisp, { x = 9 }, 1))");
    EXPECT_EQ(game.play("30").printed, "false\ntrue\t60\n");
    game.lua("wend.tween(hero, { x = 'far' }, 1)");
    EXPECT_NE(game.errors().find("the new value of `x` is no number"), std::string::npos);
    EXPECT_EQ(game.show("hero.sprite.scale"), "3.0");
}

} // namespace
} // namespace wend::test
