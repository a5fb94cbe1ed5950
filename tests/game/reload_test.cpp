#include <wend/game/reloading/file_kinds.hpp>
#include <wend/game/reloading/reload.hpp>

#include <support/test_game.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

class Reloading : public testing::Test, public TestGame {
protected:
    void SetUp() override { map(room(20, 20), {start_at(10, 10)}); }

    void saved(const std::string& path) {
        if (!reloader)
            reloader.emplace(game());
        reloader->reload({path});
    }
    void save(const std::string& path, std::string text) {
        (void)game();
        write(path, std::move(text));
        saved(path);
    }
    void place_cat(std::string prefab, std::string_view properties = "") {
        write("prefabs/cat.lua", std::move(prefab));
        map(room(20, 20), {start_at(10, 10), object("cat", "cat", 3, 3, 0, 0, properties)});
        (void)lua("cat = wend.find('cat')");
    }

    std::optional<Reloader> reloader;
};

TEST_F(Reloading, AMapChangesAroundTheHero) {
    play("30 left, 1");
    const Box before = box();
    map(room(20, 20), {start_at(2, 2), object("friendly", "smith", 4, 4)});
    saved("maps/a/a.tmx");
    EXPECT_EQ(box(), before);
    EXPECT_EQ(show("hero.facing, wend.find('smith').x"), "left 64.0");
}

TEST_F(Reloading, FollowersStayPut) {
    write("game.lua", R"(return { start = { map = "maps/a/a.tmx" }, party = { "friendly" } })").play("40 left, 30");
    const Box before = box("friendly");
    ASSERT_NE(before, box());
    saved("maps/a/a.tmx");
    EXPECT_EQ(play("5").box("friendly"), before);
}

TEST_F(Reloading, AHeroUnderANewWallStepsAside) {
    Rows rows = room(20, 20);
    rows[10][10] = '#';
    (void)game();
    map(rows, {start_at(10, 10)});
    saved("maps/a/a.tmx");
    EXPECT_FALSE(is_in_wall(world(), entity()));
    EXPECT_LT(std::abs(box().left.nearest() - 154), 16);
}

TEST_F(Reloading, ATilesetChangesTheGround) {
    std::string tiles = game().files.read("maps/tiles.tsx");
    save("maps/tiles.tsx", tiles.replace(tiles.find("plain"), 5, "sand"));
    EXPECT_EQ(play("2 left").show("hero.ground"), "sand");
}

TEST_F(Reloading, ABrokenMapLeavesTheLastOne) {
    place_cat("return {}");
    const std::string good = game().files.read("maps/a/a.tmx");
    save("maps/a/a.tmx", good.substr(0, 100));
    EXPECT_THAT(errors(), HasSubstr("maps/a/a.tmx"));
    EXPECT_EQ(show("cat.alive"), "true");
    save("maps/a/a.tmx", good);
    EXPECT_EQ(show("cat.alive, wend.find('cat').alive"), "false true");
}

TEST_F(Reloading, AnotherMapLeavesThisAreaAlone) {
    place_cat("return {}");
    map(room(5, 5), {}, "maps/a/b.tmx");
    saved("maps/a/b.tmx");
    EXPECT_EQ(show("cat.alive"), "true");
}

TEST_F(Reloading, ALivingEntityGetsNewHooksAndValues) {
    place_cat("return { extends = 'friendly', speed = 10, lives = 9, mood = 'calm', toys = { ball = 1, yarn = 1 } }");
    (void)lua("cat.lives = 8 cat.toys.yarn = 5 cat.x = 100");
    save("prefabs/cat.lua", "return { extends = 'friendly', speed = 20, lives = 7, mood = 'cross', "
                            "toys = { ball = 2, yarn = 1 }, on_update = function() print('purr') end }");
    EXPECT_EQ(show("cat.speed, cat.lives, cat.mood, cat.toys.ball, cat.toys.yarn, cat.x"), "20.0 8 cross 2 5 100.0");
    EXPECT_EQ(play("1").printed, "purr\n");
    save("prefabs/cat.lua", "return { extends = 'friendly' }");
    EXPECT_EQ(play("1").printed, "purr\n");
    EXPECT_EQ(show("cat.mood, cat.toys, cat.speed == wend.spawn('friendly').speed"), "nil nil true");
}

TEST_F(Reloading, WhatTheMapSetOutranksThePrefab) {
    place_cat("return { extends = 'friendly', speed = 10 }", property("speed", 10));
    save("prefabs/cat.lua", "return { extends = 'friendly', speed = 20 }");
    EXPECT_EQ(show("cat.speed"), "10.0");
}

TEST_F(Reloading, TheHeroFollowsGameLuaAndWhatItExtends) {
    const auto settings = [](int speed) {
        return fmt::format("return {{ start = {{ map = 'maps/a/a.tmx' }}, hero = {{ extends = 'elf', speed = {} }} }}",
                           speed);
    };
    write("game.lua", settings(50)).write("prefabs/elf.lua", "return { extends = 'playable', ears = 2 }");
    save("game.lua", settings(70));
    save("prefabs/elf.lua", "return { extends = 'playable', ears = 3 }");
    EXPECT_EQ(show("hero.speed, hero.ears"), "70.0 3");
    save("game.lua", "return { view = 3 }");
    EXPECT_THAT(errors(), HasSubstr("game.lua: view"));
    EXPECT_EQ(show("hero.speed"), "70.0");
}

TEST_F(Reloading, ABrokenPrefabStaysAsItWas) {
    place_cat("return { extends = 'friendly', speed = 10 }");
    for (const char* broken : {"return {", "error('no')", "return { extends = 'friendly', speed = 'fast' }", ""}) {
        save("prefabs/cat.lua", broken);
        EXPECT_THAT(errors(), HasSubstr("prefabs/cat.lua"));
        EXPECT_EQ(show("cat.speed, wend.spawn('cat').speed"), "10.0 10.0");
    }
    save("prefabs/cat.lua", "return { extends = 'friendly', speed = 30 }");
    EXPECT_EQ(show("cat.speed"), "30.0");
}

TEST_F(Reloading, MendingAPrefabBringsItsObjects) {
    place_cat("return {");
    EXPECT_THAT(errors(), HasSubstr("prefabs/cat.lua"));
    save("prefabs/cat.lua", "return {}");
    EXPECT_TRUE(entity("cat"));
}

TEST_F(Reloading, HoldersOfAModuleSeeItsNewContents) {
    write("lib/purse.lua", "return { old = true }").write("main.lua", "purse = require('lib.purse')");
    save("lib/purse.lua", "local M = { coins = 1 } M.__index = M function M.earn() M.coins = M.coins + 1 end "
                          "function M.new() return setmetatable({}, M) end return M");
    EXPECT_EQ(show("purse.earn() or purse.new().coins, purse.old, getmetatable(purse.new()) == purse"), "2 nil true");
}

TEST_F(Reloading, APrefabFollowsTheModuleThatItReads) {
    write("tuning.lua", "return { speed = 10 }");
    place_cat("return { extends = 'friendly', speed = require('tuning').speed }");
    save("tuning.lua", "return { speed = 15 }");
    EXPECT_EQ(show("cat.speed"), "15.0");
}

TEST_F(Reloading, ListenersSystemsAndTimersAreNotDoubled) {
    const auto module = [](std::string_view word) {
        return fmt::format("local function say() print('{}') end wend.on('ring', say) wend.system(say) "
                           "wend.every(0, say) ",
                           word);
    };
    for (const std::string path : {"bell.lua", "main.lua"}) {
        TestGame other;
        other.write("main.lua", "require('bell')").write(path, module("old"));
        Reloader reloading(other.game());
        other.write(path, module("new"));
        reloading.reload({path});
        other.write(path, module("broken") + "error('no')");
        reloading.reload({path});
        EXPECT_THAT(other.errors(), HasSubstr(path + ":1: no"));
        (void)other.lua("wend.emit('ring')");
        EXPECT_EQ(other.play("1").printed, "new\nnew\nnew\n") << path;
    }
}

TEST_F(Reloading, TheHudIsNotDoubledAndTheLibraryGoesOn) {
    const std::string main = "wend.gui.hud(wend.gui.label 'HP') wend.log('Hello') wend.say('Hi') print('read')";
    const std::size_t canvases = write("main.lua", main).play("5").game().play().stage.canvases.size();
    save("main.lua", main);
    EXPECT_EQ(play("5").game().play().stage.canvases.size(), canvases);
    EXPECT_EQ(play("30, 1 confirm, 5").printed, "read\n");
}

TEST_F(Reloading, MendingAModuleRunsTheMainFileThatNeededIt) {
    write("bell.lua", "return {").write("main.lua", "require('bell') print('ready') wend.party.leader.x = 20");
    const Box before = box();
    EXPECT_THAT(errors(), HasSubstr("bell.lua"));
    save("bell.lua", "return {}");
    EXPECT_EQ(printed, "ready\n");
    EXPECT_EQ(box(), before);
}

TEST_F(Reloading, AnAreasScriptRunsAgain) {
    save("maps/a/a.lua", "return { on_enter = function() print('one') end }");
    save("maps/a/a.lua", "return { on_enter = 2 }");
    EXPECT_THAT(errors(), HasSubstr("maps/a/a.lua: on_enter"));
    save("maps/a/a.lua", "return { on_enter = function() print('two') end }");
    EXPECT_EQ(printed, "one\ntwo\n");
}

TEST_F(Reloading, ASheetIsReadAgain) {
    const auto sheet = [](int width) {
        return fmt::format(R"({{"frames": [{{"frame": {{"x": 0, "y": 0, "w": {}, "h": 8}}, "duration": 100}}],)"
                           R"("meta": {{"image": "wend/art/hero.png"}}}})",
                           width);
    };
    write("cat.json", sheet(8));
    place_cat("return { sprite = { sheet = './cat.json' } }");
    save("cat.json", sheet(12));
    save("cat.json", R"({"frames": )");
    EXPECT_THAT(errors(), HasSubstr("cat.json"));
    EXPECT_EQ(entity("cat").get<Sprite>().sheet->frames[0].source.width, 12);
}

TEST_F(Reloading, ATranslationIsReadAgain) {
    write("translations/fr.po", "msgid \"Hi\"\nmsgstr \"Salut\"\n").start.language = "fr";
    EXPECT_EQ(show("wend.translate('Hi')"), "Salut");
    save("translations/fr.po", "msgid \"Hi\"\nmsgstr \"Bonjour\"\n");
    EXPECT_EQ(show("wend.translate('Hi')"), "Bonjour");
}

TEST_F(Reloading, SaysWhereARestartIsNeeded) {
    save("fonts/big.ttf", "");
    EXPECT_THAT(errors(), HasSubstr("restart the game"));
}

TEST_F(Reloading, PassesOverTestsTracesAndBackups) {
    write("trace.json", R"({"tick": 1})");
    for (const char* path : {"tests/walk.lua", "trace.json", "main.lua~", "tape.txt"})
        EXPECT_FALSE(is_game_file(files, path)) << path;
    EXPECT_TRUE(is_game_file(files, "art/Hero.PNG"));
}

} // namespace
} // namespace wend::test
