#include "arena.hpp"

namespace wend::test {
namespace {

/// The hero is flush with a wall that is 4 px thick, from x = 64.
void put_thin_wall(TestGame& game, std::string_view inside = "") {
    game.map(room(9, 5), {start_at(3.625, 2.5), object("wall", "", 4, 0, inside.empty() ? 0.25 : 0, 5, "", inside)});
    game.play("1 right");
}

TEST(Reach, WallsStopTalkingAndLifting) {
    TestGame game;
    put_thin_wall(game, R"(<polyline points="0,0 0,80"/>)");
    game.lua("chest = wend.spawn('chest', { x = 73, y = 34 })"
             "wend.spawn('item', { x = 73, y = 46, liftable = true })");
    EXPECT_EQ(game.play("1 confirm, 2, 1 use, 2").show("chest.state, hero.carried"), "closed nil");
}

TEST(Reach, WallsStopBlowsEitherWay) {
    Arena game;
    put_thin_wall(game);
    game.lua("a = foe(75, 40, { health = 9, weapon = {} }) a:attack(nil, hero) hero:attack { reach = 28 }");
    EXPECT_EQ(game.play("30").show("health(a), me.health"), "9 10");
}

TEST(Reach, AWallWithNoThicknessStopsATouch) {
    Arena game;
    put_thin_wall(game, R"(<polyline points="0,0 0,80"/>)");
    game.lua("foe(70, 40, { contact = 3 })");
    EXPECT_EQ(game.play("5").show("me.health"), "10");
}

TEST(Reach, AShutDoorStopsABlowAndWaterDoesNot) {
    Arena game("grounds = { water = { blocks = { 'character' } } }");
    game.map({".w...", ".....", "....."}, {start_at(0.5, 0.5), object("door", "door", 1, 2, 1, 1)});
    game.lua("a, b = foe(40, 8, { health = 9 }), foe(40, 40, { health = 9 }) spear = { reach = 40, knockback = 0 }"
             "hero:attack(spear, a) wend.wait(0.5) hero.y = 40 hero:attack(spear, b)");
    EXPECT_EQ(game.play("60").show("health(a), health(b)"), "6 9");
    game.lua("wend.find('door'):send('open') hero:attack(spear, b)");
    EXPECT_EQ(game.play("30").show("health(b)"), "6");
}

TEST(Reach, ALeverSetInAWallIsWorked) {
    TestGame game;
    game.map({"..#."}, {start_at(1, 0.5), object("switch", "lever", 2.25, 0.25, 0.5, 0.5, property("lever", true))});
    EXPECT_EQ(game.play("20 right, 1 confirm, 2").show("wend.find('lever').state"), "on");
}

TEST(Reach, ConfirmCrossesACounterButNoOtherSolid) {
    TestGame game("grounds = { rock = { counter = true } }");
    game.map({"..r...", "......", "......", "......", "......"},
             {start_at(1, 0.5), object("counter", "", 2, 2, 2, 1), object("door", "", 2, 4, 1, 1)});
    game.lua("for name, at in pairs { a = { 56, 8 }, b = { 72, 40 }, c = { 56, 72 } } do"
             "  wend.spawn('friendly', { x = at[1], y = at[2], on_interact = function() print(name) end }) end");
    for (const int y : {8, 40, 72}) {
        game.lua(fmt::format("hero.x, hero.y = 16, {}", y));
        EXPECT_EQ(game.play("20 right, 1 confirm, 2").box().right, 32_px);
    }
    EXPECT_EQ(game.printed, "a\nb\n");
}

TEST(Loot, LandsWhereTheLeaderCanWalk) {
    for (const char* row : {"...OOOOOO..", "...wwwwww..", "...######.."}) {
        Arena game("grounds = { water = { blocks = { 'character' } } }");
        game.map({row, row, row}, {start_at(0.5, 1.5)});
        game.write("prefabs/key.lua", "return { extends = 'item', on_contact = function(self) self:destroy() "
                                      "print 'got' end }");
        game.lua("foe(130, 24, { loot = { { prefab = 'key', count = 2 } } }, { flying = true, collider = { "
                 "passes_walls = true } }):hurt(1)");
        game.play("90, 24 right");
        EXPECT_EQ(game.printed, "got\ngot\n") << row;
    }
}

/// Each has the box from 64, 64 to 192, 192, and has 100, 128 in it but not 180, 186.
const std::array zone_shapes = {
    R"(x="64" y="64"><polygon points="0,0 128,0 0,128"/>)",
    R"(x="64" y="64"><polygon points="0,0 128,0 128,48 48,48 48,128 0,128"/>)",
    R"(x="64" y="64" width="128" height="128"><ellipse/>)",
    R"(x="128" y="64" width="90.5" height="90.5" rotation="45">)",
    R"(x="64" y="64"><polyline points="0,128 36,64 128,0"/>)",
};

std::string zone(std::string_view class_name, std::string_view shape, std::string_view properties = "") {
    return fmt::format(R"(type="{}" name="zone" {}<properties>{}</properties>)", class_name, shape, properties);
}

TEST(Zones, HaveTheShapeThatTheyAreDrawnIn) {
    for (const char* shape : zone_shapes) {
        Arena game;
        game.map(room(16, 16),
                 {start_at(11.75, 11.875), zone("trigger", shape), zone("hazard", shape, property("damage", 1)),
                  zone("room", shape), zone("warp", shape, property("to", "start"))});
        game.lua("wend.on('trigger', function() print 'in' end)");
        EXPECT_EQ(game.play("5").show("me.health, #wend.in_box(180, 184, 4, 4), wend.input.locked"), "10 1 false")
            << shape;
        EXPECT_FALSE(game.world().camera.room) << shape;
        EXPECT_EQ(game.printed, "") << shape;
        game.lua("hero.x, hero.y = 100, 128");
        EXPECT_EQ(game.play("60").show("me.health, hero.y > 170"), "9 true") << shape;
        EXPECT_EQ(game.printed, "in\n") << shape;
    }
}

TEST(Zones, BringBattlesOnlyInsideTheirShape) {
    Arena game;
    game.write("prefabs/rat.lua", "return { extends = 'enemy', combat = {} }");
    game.map(room(16, 16),
             {start_at(11, 10), zone("encounters", zone_shapes[0], property("battles", "rat") + property("steps", 1))});
    EXPECT_EQ(game.play("20 down, 20 up, 20 down, 20 up").show("wend.paused"), "false");
    EXPECT_EQ(game.play("70 left").show("wend.paused"), "true");
}

TEST(Zones, ALevelLineIsATripwireOfItsWholeLength) {
    TestGame game;
    game.map(room(16, 8), {start_at(1, 1), zone("trigger", R"(x="0" y="64"><polyline points="0,0 256,0"/>)")});
    game.lua("wend.on('trigger', function() print(hero.y) end)");
    game.play("60 down");
    EXPECT_EQ(game.printed, "61.0\n");
}

TEST(Zones, ASolidOneBlocksByItsShapeAndAScriptsSizeReplacesIt) {
    TestGame game;
    game.map(room(16, 16), {start_at(11, 14), zone("door", zone_shapes[0])});
    EXPECT_EQ(game.show("(hero:can_move(0, -80)), (hero:can_move(0, -150))"), "true false");
    game.lua("wend.find('zone').collider.width = 130");
    EXPECT_EQ(game.show("(hero:can_move(0, -80))"), "false");
}

} // namespace
} // namespace wend::test
