#include <support/expect_picture.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

/// A game with a few items and quests, in an empty room.
struct ItemScreens : testing::Test {
    TestGame game{R"(
        items = {
          potion = { name = 'Potion', price = 10, max = 5, icon = { sheet = 'art/items.json', animation = 'potion' },
            description = 'Bitter and red. It mends small wounds, and tastes of the pot that it was brewed in.',
            use = function(target) print('healed ' .. target.name) end },
          sword = { name = 'Iron sword', price = 120, slot = 'weapon', description = 'Plain, and sharp enough.',
            icon = { sheet = 'art/items.json', animation = 'sword' } },
          shield = { name = 'Oak shield', price = 45, slot = 'shield', description = 'It was a door once.',
            icon = { sheet = 'art/items.json', animation = 'shield' } },
          key = { name = 'Cellar key', icon = { sheet = 'art/items.json', animation = 'key' } },
        },
        quests = {
          lantern = { title = 'The lost lantern', description = 'The lighthouse has been dark for a week.',
            stages = { 'Ask the elder.', 'Search the cave under the cliff.' } },
          cat = { title = 'A cat in a tree' },
        })"};

    ItemScreens() {
        game.map(Rows(11, std::string(20, ' ')), {start_at(10, 5)});
        borrow_from_sample(game, "art/items.json");
        borrow_from_sample(game, "art/items.png");
        game.lua("bag = wend.inventory bag.earn(64)");
    }

    void add_mage() { game.lua("mage = wend.spawn('friendly', { name = 'mage', x = 9, y = 9 }) wend.party.add(mage)"); }
};

TEST_F(ItemScreens, AnItemIsUsedUntilItIsGone) {
    game.lua("bag.add 'key' bag.add 'potion' bag.open() print 'closed'");
    game.play("1 confirm, 1 down, 1 confirm, 1, 1 confirm, 1 cancel");
    EXPECT_EQ(game.printed, "healed hero\nclosed\n");
    EXPECT_EQ(game.show("bag.count 'potion', bag.count 'key', wend.paused"), "0 1 false");
}

TEST_F(ItemScreens, InAPartyThePlayerPicksWhoGetsIt) {
    add_mage();
    game.lua("bag.add('potion', 2) bag.open()");
    EXPECT_EQ(game.play("1 confirm, 1 cancel, 1 confirm, 1 down, 1 confirm").printed, "healed mage\n");
}

TEST_F(ItemScreens, EquipmentIsPutOnAndTakenOff) {
    add_mage();
    game.lua("bag.add 'sword' bag.open_equipment()");
    game.play("1 right, 1 down, 1 confirm, 1, 1 confirm, 1");
    EXPECT_EQ(game.show("bag.equipped(mage).weapon, bag.equipped(hero).weapon, bag.count 'sword'"), "sword nil 0");
    game.play("1 confirm, 1, 1 confirm, 1 cancel");
    EXPECT_EQ(game.show("bag.equipped(mage).weapon, bag.count 'sword', wend.gui.top()"), "nil 1 nil");
}

TEST_F(ItemScreens, AShopSellsOnlyWhatCanBePaidForAndCarried) {
    game.lua("wend.shop { 'potion', 'sword' }");
    game.play("1 confirm, 1 left, 1 confirm, 1");
    EXPECT_EQ(game.show("bag.count 'potion', bag.money()"), "5 14");
    game.play("1 confirm, 1, 1 confirm, 1 down, 1 confirm, 1, 1 confirm, 1 cancel");
    EXPECT_EQ(game.show("bag.count 'potion', bag.count 'sword', bag.money(), wend.gui.top()"), "5 0 14 nil");
}

TEST_F(ItemScreens, AShopPaysHalfAndNeverMoreThanItAsks) {
    game.lua("bag.add 'key' bag.add 'shield' bag.add 'sword' wend.shop { { item = 'sword', price = 7 } }");
    EXPECT_EQ(game.play("1 right, 1 confirm, 1, 1 confirm, 1").show("bag.money()"), "86");
    EXPECT_EQ(game.play("1 confirm, 1, 1 confirm, 1").show("bag.money()"), "93");
    EXPECT_EQ(game.play("1 confirm, 1, 1 confirm, 1").show("bag.money(), bag.count 'key'"), "93 1");
}

TEST_F(ItemScreens, AShopMayBuyNothing) {
    game.lua("bag.add 'sword' wend.shop { 'potion', buys = false }");
    EXPECT_EQ(game.play("1 right, 1 confirm, 1, 1 confirm").show("bag.count 'sword', bag.count 'potion'"), "1 1");
}

TEST_F(ItemScreens, AShopNamesAWareThatItCannotSell) {
    game.lua("wend.shop { 'potoin' }");
    EXPECT_THAT(game.errors(), testing::HasSubstr(R"(did you mean "potion")"));
    game.lua("wend.shop { 'key' }");
    EXPECT_THAT(game.errors(), testing::HasSubstr(R"("key" needs a price)"));
}

TEST_F(ItemScreens, EmptyOnesOpenAndClose) {
    game.lua("bag.open() wend.quests.open() wend.shop {} print 'through'");
    for (int screen = 0; screen < 3; ++screen)
        game.play("1 confirm, 1 down, 1 right, 1 confirm, 1 cancel");
    EXPECT_EQ(game.printed, "through\n");
}

TEST_F(ItemScreens, PictureOfTheInventory) {
    game.lua("bag.add('potion', 3) bag.add 'sword' bag.add 'key' bag.open()");
    expect_picture(game.play("1"), "inventory");
}

TEST_F(ItemScreens, PictureOfTheEquipment) {
    add_mage();
    game.lua("bag.add 'sword' bag.add 'shield' bag.equip(hero, 'shield') bag.open_equipment()");
    expect_picture(game.play("1 down, 1 confirm"), "equipment");
}

TEST_F(ItemScreens, PicturesOfAShop) {
    game.lua("wend.shop { 'potion', 'shield', 'sword', title = 'The Tin Kettle' }");
    expect_picture(game.play("1"), "shop");
    expect_picture(game.play("1 confirm, 1 right"), "shop_count");
}

TEST_F(ItemScreens, PictureOfTheJournal) {
    game.lua("wend.quests.advance('lantern', 2) wend.quests.finish 'cat' wend.wait(5) wend.quests.open()");
    expect_picture(game.play("301"), "journal");
}

} // namespace
} // namespace wend::test
