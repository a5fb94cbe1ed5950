#include "support/test_game.hpp"

namespace wend::test {
namespace {

TEST(Carrying, LiftsCarriesThroughAWarpAndThrows) {
    TestGame game;
    game.map(room(9, 1), {start_at(1, 0.5), object("rigid_body", "pot", 1.5, 0, 1, 1, property("liftable", true)),
                          object("warp", "", 5, 0, 1, 1, property("map", "b.tmx"))});
    game.map(room(9, 1), {start_at(1, 0.5)}, "maps/a/b.tmx");
    game.lua("pot = wend.find('pot') pot.on_land = function() print('landed') end");
    EXPECT_EQ(game.play("1 right, 1 use, 45 right, 30").show("wend.area.map, hero.carried.name, pot.x, pot.z > 0"),
              "maps/a/b.tmx pot 16.0 true");
    EXPECT_EQ(game.play("1 use, 30").show("pot.x, pot.z, pot.parent, hero.carried"), "72.0 0.0 nil nil");
    EXPECT_EQ(game.printed, "landed\n");
}

TEST(Carrying, AThingThrownIntoAPitIsLost) {
    TestGame game;
    game.map({"...OOOO"}, {start_at(1, 0.5), object("item", "rock", 1.5, 0.5, 0, 0, property("liftable", true))});
    EXPECT_FALSE(game.play("1 right, 1 use, 1, 1 use, 90").entity("rock"));
}

TEST(Switches, HoldADoorOpenThatNeverShutsOnAnyone) {
    TestGame game;
    game.map(room(9, 1), {start_at(0.5, 0.5), object("switch", "plate", 2, 0, 1, 1, property("opens", "door")),
                          object("door", "door", 3, 0, 1, 1)});
    game.lua("door = wend.find('door')");
    EXPECT_EQ(game.play("1").show("door.state, door.collider.solid"), "closed true");
    EXPECT_EQ(game.play("36 right, 30").show("wend.find('plate').state, door.state"), "off open");
    EXPECT_EQ(game.play("20 right, 30 left").box().left, 64_px);
}

TEST(Switches, ALeverIsThrownByHandAndCanPersist) {
    TestGame game;
    game.map(room(9, 1), {start_at(0.5, 0.5), object("door", "door", 4, 0, 1, 1),
                          object("switch", "", 1, 0, 1, 1,
                                 property("opens", 2) + property("lever", true) + property("persistent", true))});
    game.map(room(3, 3), {}, "maps/a/b.tmx");
    EXPECT_EQ(game.play("1 right, 1 confirm").show("wend.find('door').state"), "open");
    game.lua("wend.warp('maps/a/b.tmx') wend.warp('maps/a/a.tmx')");
    EXPECT_EQ(game.play("60").show("wend.find('door').state"), "open");
}

TEST(Chests, OpenOnceForGood) {
    TestGame game;
    game.write("prefabs/gift.lua", "return { extends = 'chest', on_open = function(_, by) print(by.name) end }");
    game.map(room(9, 1), {start_at(0.5, 0.5), object("gift", "gift", 1, 0, 1, 1)}).map(room(3, 3), {}, "maps/a/b.tmx");
    game.play("1 right, 1 confirm").lua("wend.warp('maps/a/b.tmx') wend.warp('maps/a/a.tmx')");
    EXPECT_EQ(game.play("60, 1 right, 1 confirm").printed, "hero\n");
    EXPECT_EQ(game.show("wend.find('gift').state"), "open");
}

TEST(Triggers, TellTheAreasScript) {
    TestGame game;
    game.map(room(9, 1), {start_at(0.5, 0.5), object("trigger", "trap", 2, 0, 1, 1, property("once", true))});
    game.write("maps/a/a.lua", "return { on_trigger = function(trigger, by) print(trigger.name, by.name) end }");
    EXPECT_EQ(game.play("60 right, 60 left").printed, "trap\thero\n");
}

TEST(Switches, ADoorIsOpenWhileAnyOfItsSwitchesIsOn) {
    TestGame game;
    game.map(room(9, 3), {start_at(0.5, 0.5), object("switch", "", 2, 0, 1, 1, property("opens", "door")),
                          object("switch", "", 2, 2, 1, 1, property("opens", "door")),
                          object("rigid_body", "crate", 2, 2, 1, 1), object("door", "door", 8, 2, 1, 1)});
    game.play("5").lua("wend.save('one') wend.load('one')");
    EXPECT_EQ(game.play("10, 50 right, 30").show("wend.find('door').state"), "open");
    game.lua("wend.find('crate'):destroy()");
    EXPECT_EQ(game.play("30").show("wend.find('door').state"), "closed");
}

TEST(Chests, StopWhoeverWalksSquarelyAtThem) {
    TestGame game;
    game.map(room(9, 9), {start_at(4.875, 7), object("chest", "chest", 4, 4, 1, 1)});
    EXPECT_EQ(game.play("40 up, 1 confirm, 2").show("hero.x, wend.find('chest').state"), "78.0 open");
    game.lua("hero.x = 82");
    EXPECT_LT(game.play("40 up").box().bottom, 64_px);
}

} // namespace
} // namespace wend::test
