#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

TEST(Prefabs, ExtendsMergesTablesReplacesListsAndRemovesWithFalse) {
    TestGame game;
    game.write("prefabs/base.lua",
               R"(return { extends = "enemy", speed = 30, loot = { "a", "b" }, mood = { calm = 1, wild = 2 },
        on_spawn = function() print("base") end, on_update = function() print("never") end })");
    game.write("prefabs/deep/goblin.lua",
               R"(return { extends = "base", walker = { speed = 40 }, loot = { "c" }, mood = { wild = 3 },
        collider = { solid = false }, footing = false, on_update = false,
        on_spawn = function(self) wend.prefab("base").on_spawn(self) print("goblin") end })");
    game.lua("g, other = wend.spawn('goblin'), wend.spawn('goblin') other.mood.calm = 9");
    EXPECT_EQ(game.play("2").printed, "base\ngoblin\nbase\ngoblin\n");
    EXPECT_EQ(game.show("g.speed, #g.loot, g.mood.calm, g.mood.wild, g.collider.solid, g.collider.width, g.footing"),
              "40.0 1 1 3 false 12.0 nil");
    EXPECT_EQ(game.show("g.prefab, g:is('base'), g:is('enemy'), g:is('item')"), "goblin true true false");
}

TEST(Prefabs, AGameCanReplaceAndExtendABuiltInOne) {
    TestGame game;
    game.write("prefabs/character.lua", "return { extends = 'character', speed = 50 }");
    EXPECT_EQ(game.show("hero.speed, hero.state"), "50.0 idle");
}

TEST(Prefabs, AMapSetsDeclaredAndNestedFields) {
    TestGame game;
    game.write("prefabs/coin.lua", R"(return { extends = "item", fields = { worth = { type = "integer", default = 1 },
        twin = { type = "entity" }, chime = { type = "file" } } })");
    game.map(room(9, 9), {start_at(1, 1),
                          object("coin", "rich", 4, 4, 1, 2,
                                 property("worth", 5) + property("collider.solid", true) + property("twin", 3) +
                                     property("chime", "../ding.wav")),
                          object("coin", "plain", 7, 7), object("unknown", "ignored", 2, 2)});
    game.lua("rich, plain = wend.find('rich'), wend.find('plain')");
    EXPECT_EQ(
        game.show("rich.worth, plain.worth, rich.collider.solid, rich.twin == plain, rich.chime, wend.find('ignored')"),
        "5 1 true true maps/ding.wav nil");
    EXPECT_EQ(game.box("rich"), Box::at(Vec2::pixels(64, 64), Vec2::pixels(16, 32)));
}

TEST(Prefabs, AFaultyObjectIsNamedAndTheRestAreMade) {
    TestGame game;
    game.write("prefabs/coin.lua", "return { fields = { worth = { type = 'integer' } } }");
    game.map(room(9, 9), {start_at(1, 1), object("coin", "bad", 4, 4, 0, 0, property("worth", "lots")),
                          object("coin", "good", 5, 5, 0, 0, property("wroth", 2))});
    EXPECT_TRUE(game.entity("good"));
    EXPECT_FALSE(game.entity("bad"));
    EXPECT_EQ(game.errors(), "maps/a/a.tmx:3: object 2 \"bad\": worth must be a whole number, got \"lots\"\n"
                             "maps/a/a.tmx:4: object 3 \"good\": warning: the prefab \"coin\" has no field \"wroth\"; "
                             "did you mean \"worth\"?\n");
}

TEST(Prefabs, AMisspellingSuggestsTheNearestName) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"extends = 'enmy'", "enemy"},
        {"extends = 'enemy', sped = 3", "speed"},
        {"colider = {}", "collider"},
        {"collider = { soild = true }", "solid"},
        {"collider = { type = { 'playr' } }", "player"},
        {"on_contcat = print", "on_contact"},
        {"extends = 'enemy', state = 'idel'", "idle"},
        {"extends = 'enemy', states = { idle = { on_walk = 'wakl' } }", "walk"},
        {"states = { calm = { steer = false } }", "steers"},
        {"fields = { worth = { type = 'interger' } }", "integer"},
    };
    for (const auto& [prefab, meant] : cases) {
        TestGame game;
        game.write("prefabs/thing.lua", "return { " + prefab + " }").lua("wend.spawn('thing')");
        EXPECT_THAT(game.errors(), HasSubstr("did you mean \"" + meant + "\"?")) << prefab;
        EXPECT_EQ(game.world().entities.size(), 1U) << prefab;
    }
}

TEST(Prefabs, ACircleOfExtendsIsRefused) {
    TestGame game;
    game.write("prefabs/a.lua", "return { extends = 'b' }").write("prefabs/b.lua", "return { extends = 'a' }");
    game.lua("wend.spawn('a')");
    EXPECT_THAT(game.errors(), HasSubstr("in a circle"));
}

TEST(Prefabs, EveryWritableFieldReadsBackWhatItGave) {
    TestGame game;
    Scripts& scripts = game.game().play().scripts;
    const Entity entity = scripts.ledger.spawn("enemy", {});
    for (const ComponentType& type : scripts.schema.components) {
        if (type.name == "follower")
            continue;
        type.apply(game.world(), entity, true);
        for (const Field& field : type.fields) {
            const Value before = field.get(game.world(), entity);
            if (field.set)
                type.set(game.world(), entity, field, before);
            EXPECT_EQ(field.get(game.world(), entity), before) << type.name << '.' << field.name;
        }
    }
}

TEST(States, HooksFollowTheStateAndEndWithIt) {
    TestGame game;
    game.lua(R"(guard = wend.spawn{ state = "calm", states = {
        any = { on_noise = "alert" },
        calm = { on_enter = function() wend.wait(1) print("never") end, on_leave = function() print("leave") end },
        alert = { on_noise = false, on_update = function(self) print("look") self.state = "done" end },
        done = {} } }
      guard:send("noise") guard:send("noise"))");
    EXPECT_EQ(game.play("90").printed, "leave\nlook\n");
    EXPECT_EQ(game.show("guard.state"), "done");
}

TEST(States, AGameChangesTheHerosOwn) {
    TestGame game(
        R"(hero = { extends = "playable", states = { walk = { on_press = "frozen" }, frozen = { steers = false } } })");
    EXPECT_EQ(game.play("1 right").show("hero.state"), "walk");
    const Box frozen = game.play("1 right use").box();
    EXPECT_EQ(game.play("9 right").box(), frozen);
}

TEST(States, TwoThatCallEachOtherAreStopped) {
    TestGame game;
    game.lua(R"(wend.spawn{ state = "a", states = { a = { on_enter = function(self) self.state = "b" end },
                                                    b = { on_enter = function(self) self.state = "a" end } } })");
    EXPECT_THAT(game.errors(), HasSubstr("script.lua"));
}

TEST(Sprites, AnimationsFollowStateAndFacingAndSendFrames) {
    TestGame game(
        R"(hero = { extends = "playable", sprite = { sheet = "wend/art/hero.png", frame_width = 16, frame_height = 24,
          animations = { idle = { frames = { 1 } }, walk_right = { frames = { 10, 11 } },
                         swing = { frames = { 2, 3 }, fps = 30, loops = false } } },
        states = { swing = { on_frame = function(_, name, frame) print(name, frame) end, on_animation_end = "idle" } } })");
    const Sprite& sprite = game.play("1 left").entity().get<Sprite>();
    EXPECT_EQ(sprite.playing_name, "walk");
    EXPECT_TRUE(sprite.mirrored);
    game.play("1").lua("hero.state = 'swing'");
    EXPECT_EQ(game.play("6").printed, "swing\t1\nswing\t2\n");
    EXPECT_EQ(sprite.playing_name, "idle");
    game.lua("hero.sprite.animation = 'swign'");
    EXPECT_THAT(game.errors(), HasSubstr("did you mean \"swing\"?"));
}

} // namespace
} // namespace wend::test
