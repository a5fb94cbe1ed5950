#include "support/error_of.hpp"
#include "support/test_game.hpp"

#include <wend/game/extending/extension_host.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

struct Fuse {
    int left = 3;
    bool lit = true;
    std::string label = "fuse";
};

using Arguments = std::vector<extension::Value>;

void add_fuses(extension::Game game) {
    const auto fuses = game.component<Fuse>(
        "fuse", "Burns down.",
        {{"left", &Fuse::left, "Ticks.", 0, 100}, {"lit", &Fuse::lit, "It burns."}, {"label", &Fuse::label, "Text."}});
    game.system([=] {
        fuses.each([&](extension::Entity entity, Fuse& fuse) {
            if (fuse.lit && --fuse.left == 0) {
                game.call("print", {fuse.label, entity.get("name")});
                entity.call("destroy", {});
            }
        });
    });
    game.function("Entity:has_fuse(): boolean", "Whether it has one.",
                  [=](const Arguments& given) { return fuses.find(given[0].as_entity()) != nullptr; });
}

void extend_with(TestGame& game, const std::function<void(extension::Game)>& extend) {
    game.start.extend = [extend](Play& play) { extension::apply(play, extend); };
}

TEST(Extension, ASaveKeepsWhatItsSystemsHaveChanged) {
    TestGame game;
    extend_with(game, add_fuses);
    game.lua("wend.spawn('item', { name = 'bomb', fuse = { left = 9 } }) hero.fuse = { left = 50, label = 'mine' }");
    game.play("2").lua("wend.save('one') wend.load('one')");
    EXPECT_EQ(game.play("1").show("wend.loaded, wend.find('bomb').fuse.left, hero.fuse.left, hero.fuse.label"),
              "one 6 47 mine");
}

TEST(Extension, AComponentIsLikeABuiltInOne) {
    TestGame game;
    extend_with(game, add_fuses);
    game.lua("bomb = wend.spawn('sprite', { name = 'bomb', fuse = { left = 5, label = 'bang' } })");
    game.play("2");
    EXPECT_EQ(game.show("bomb.fuse.left, bomb.fuse.lit, bomb:has_fuse(), hero:has_fuse()"), "3 true true false");
    game.lua("bomb.fuse.left = 101");
    EXPECT_THAT(game.errors(), testing::HasSubstr("fuse.left must be"));
    game.printed.clear();
    game.play("4");
    EXPECT_EQ(game.printed, "bang\tbomb\n");
    EXPECT_EQ(game.show("wend.spawn('sprite', { fuse = true }).fuse.label"), "fuse");
}

TEST(Extension, ValuesCrossBothWays) {
    TestGame game;
    extend_with(game, [](extension::Game engine) {
        engine.function("wend.echo(value: any, other?: any): any", "", [](const Arguments& given) {
            return extension::Value::Table{{"value", given[0]}, {"alone", given[1].is_nil()}};
        });
        engine.function("wend.poke()", "", [=](const Arguments&) {
            const extension::Entity hero = engine.get("wend.party.leader").as_entity();
            hero.set("collider.width", hero.get("collider.width").as_number() + 1);
            engine.set("wend.saved.poked", extension::Value::List{1, 2.5});
            return hero.get("no.such.part");
        });
    });
    game.lua("back = wend.echo({ list = { 1, 'two', hero }, half = 0.5 })");
    EXPECT_EQ(game.show("back.alone, back.value.half, back.value.list[1], back.value.list[3] == hero"),
              "true 0.5 1 true");
    EXPECT_EQ(game.show("wend.poke(), hero.collider.width == 13, wend.saved.poked[2]"), "nil true 2.5");
    game.lua("wend.echo(print)");
    EXPECT_THAT(game.errors(), testing::HasSubstr("script.lua:1: wend.echo: C++ cannot take"));
}

TEST(Extension, AStaleHandleIsAnErrorEvenWhenItsSlotIsUsedAgain) {
    TestGame game;
    extend_with(game, [](extension::Game engine) {
        const auto kept = std::make_shared<extension::Value>();
        engine.function("wend.keep(entity: Entity)", "", [=](const Arguments& given) { return *kept = given[0]; });
        engine.function("wend.kept_x(): number", "", [=](const Arguments&) { return kept->as_entity().get("x"); });
    });
    game.lua("wend.keep(wend.spawn('sprite')):destroy()");
    for (const char* meanwhile : {"", "wend.spawn('sprite')\n"}) {
        game.play("2").lua(fmt::format("{} wend.kept_x()", meanwhile));
        EXPECT_THAT(game.errors(), testing::HasSubstr("x: this entity was destroyed"));
    }
}

TEST(Extension, WhatItThrowsIsLoggedAndPlayGoesOn) {
    TestGame game;
    extend_with(game, [](extension::Game engine) {
        engine.system([] { throw std::out_of_range("too far"); });
        engine.function("wend.late()", "", [=](const Arguments&) mutable {
            engine.system([] {});
            return extension::Value();
        });
        engine.function("wend.nap()", "", [=](const Arguments&) { return engine.call("wend.wait", {1}); });
    });
    game.play("3");
    EXPECT_EQ(game.errors(), "a C++ system: too far\n");
    game.lua("wend.late()");
    EXPECT_THAT(game.errors(), testing::HasSubstr("only within extend"));
    game.lua("wend.nap()");
    EXPECT_THAT(game.errors(), testing::HasSubstr("wait"));
}

TEST(Extension, CannotTakeABuiltInName) {
    TestGame game;
    extend_with(game, [](extension::Game engine) { engine.component<Fuse>("collider", "", {}); });
    EXPECT_THAT(error_of([&] { game.game(); }), testing::HasSubstr("\"collider\" already"));
}

} // namespace
} // namespace wend::test
