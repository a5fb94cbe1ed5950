#include "support/test_game.hpp"

namespace wend::test {
namespace {

constexpr std::string_view items = R"(party = { { extends = "friendly", name = "mage" } }, items = {
  potion = { name = "Potion", max = 3, use = function(target) print("healed " .. target.name) end },
  dud = { use = function() return false end },
  broken = { use = function() error("cracked") end },
  scroll = { use = function() wend.wait(0.1) end },
  flute = { reusable = true, use = function() end, can_use = function(target) return target.name == "mage" end },
  sword = { slot = "weapon" },
  staff = { slot = "weapon", can_equip = function(member) return member.name == "mage" end },
})";

TEST(Inventory, CountsWhatIsAddedAndRemovedAndSaysSo) {
    TestGame game(items);
    game.lua("for _, event in ipairs { 'item_added', 'item_removed' } do"
             "  wend.on(event, function(...) print(event, ...) end) end");
    EXPECT_EQ(game.lua("print(wend.inventory.add('potion', 5))"), "item_added\tpotion\t3\n3\n");
    EXPECT_EQ(game.show("wend.inventory.add('potion'), wend.inventory.remove('potion', 4)"), "0 false");
    EXPECT_EQ(game.lua("wend.inventory.remove('potion', 2)"), "item_removed\tpotion\t2\n");
    EXPECT_EQ(game.show("wend.inventory.count('potion'), wend.inventory.count('sword')"), "1 0");
}

TEST(Inventory, ListsItemsInTheOrderThatTheyWereGot) {
    TestGame game(items);
    EXPECT_EQ(game.lua("for _, item in ipairs { 'sword', 'dud', 'potion', 'sword' } do wend.inventory.add(item) end "
                       "wend.inventory.remove('dud') "
                       "for _, entry in ipairs(wend.inventory.list()) do print(entry.name, entry.count) end"),
              "sword\t2\nPotion\t1\n");
}

TEST(Inventory, AMistakeNamesTheCallersLine) {
    TestGame game(items);
    game.lua("wend.inventory.add('potoin')");
    EXPECT_EQ(game.errors(), "script.lua:1: no item \"potoin\"; did you mean \"potion\"?\n");
    game.lua("wend.inventory.pay(-5)");
    EXPECT_EQ(game.errors(), "script.lua:1: the amount must be 0 or more, got -5\n");
}

TEST(Inventory, MoneyIsPaidWholeOrNotAtAll) {
    TestGame game;
    game.lua("wend.inventory.earn(10) wend.on('money_changed', print)");
    EXPECT_EQ(game.lua("print(wend.inventory.pay(11), wend.inventory.pay(4))"), "6\t-4\nfalse\ttrue\n");
    EXPECT_EQ(game.show("wend.inventory.money()"), "6");
}

TEST(Inventory, AnItemIsUsedUpOnlyWhereItWorked) {
    TestGame game(items);
    game.lua("for item in pairs(wend.settings.items) do wend.inventory.add(item) end");
    EXPECT_EQ(game.lua("wend.inventory.use('potion') wend.inventory.use('potion')"), "healed hero\n");
    EXPECT_EQ(game.show("wend.inventory.use('dud'), wend.inventory.use('sword'), wend.inventory.use('flute'), "
                        "wend.inventory.use('flute', wend.find('mage'))"),
              "false false false true");
    game.lua("wend.inventory.use('broken')");
    EXPECT_EQ(game.errors(), "game.lua:4: cracked\n");
    EXPECT_EQ(game.show("wend.inventory.count('dud'), wend.inventory.count('flute'), wend.inventory.count('broken')"),
              "1 1 1");
    game.lua("wend.inventory.use('scroll')");
    EXPECT_EQ(game.show("wend.inventory.can_use('scroll')"), "false");
    EXPECT_EQ(game.play("10").show("wend.inventory.count('scroll')"), "0");
}

TEST(Inventory, EquippingSwapsWithTheBag) {
    TestGame game(items);
    game.lua("mage = wend.find('mage') wend.inventory.add('sword') wend.inventory.add('staff')");
    EXPECT_EQ(game.show("wend.inventory.equip(hero, 'staff'), wend.inventory.equip(mage, 'sword'), "
                        "wend.inventory.equip(hero, 'sword'), wend.inventory.equip(mage, 'staff')"),
              "false true false true");
    EXPECT_EQ(game.show("wend.inventory.equipped(mage).weapon, wend.inventory.count('sword')"), "staff 1");
    EXPECT_EQ(game.show("wend.inventory.unequip(mage, 'weapon'), wend.inventory.unequip(mage, 'weapon'), "
                        "wend.inventory.count('staff')"),
              "staff nil 1");
}

TEST(Inventory, NothingTakesTheBagPastAnItemsMax) {
    TestGame game("items = { charm = { slot = 'neck', max = 1 }, scarf = { slot = 'neck' }, "
                  "tea = { max = 1, use = function() wend.inventory.add 'tea' return false end } }");
    game.lua("bag = wend.inventory bag.add 'charm' bag.equip(hero, 'charm') bag.add 'charm' bag.add 'scarf' "
             "bag.add 'tea' bag.use 'tea'");
    EXPECT_EQ(game.show("bag.unequip(hero, 'neck'), bag.equip(hero, 'scarf'), bag.equip(hero, 'charm'), "
                        "bag.count 'charm', bag.count 'tea'"),
              "nil false true 1 1");
    EXPECT_EQ(game.show("bag.remove 'charm', bag.unequip(hero, 'neck')"), "true charm");
}

} // namespace
} // namespace wend::test
