#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::StartsWith;

TEST(EngineCalls, AreChargedByTheirWork) {
    TestGame game;
    Rows rows = room(40, 40);
    rows[30] = std::string(40, '#');
    game.map(rows, {start_at(10, 10)});
    game.lua("for i = 1, 200 do wend.spawn('collidable', { x = 400 + i, y = 20, parent = hero }) end");
    // The first call leaves a few hundred thousand instructions, which is enough for thousands of quick calls.
    lua_register(game.game().play().scripts.lua(), "dawdle", [](lua_State* lua) {
        Sandbox::spend(lua, SandboxOptions().budget - 200'000);
        return 0;
    });
    game.lua("dawdle() for _ = 1, 1000 do wend.find('hero') end");
    EXPECT_EQ(game.errors(), "");
    for (const char* call : {"hero:find_path(100, 600)", "hero:head_for(100, 600)", "wend.in_box(0, 0, 640, 640)",
                             "wend.nearest(0, 0, 900, { type = 'enemy' })", "wend.with('collider')",
                             "hero:can_walk_straight(9000, 9000)", "hero:can_move(9000, 0)", "hero.x = 160",
                             "local _ = hero.children", "wend.spawn({}):destroy()", "wend.has_file('a')"}) {
        game.log.forget_repeats();
        game.lua(fmt::format("dawdle() for _ = 1, 1000 do {} end", call));
        EXPECT_THAT(game.errors(), StartsWith("script.lua:1: the script ran too long")) << call;
    }
}

TEST(ErrorsWithNoLineOfTheirOwn, NameTheLineThatSetThemOff) {
    TestGame game;
    game.lua("wend.on('bell', function()\nwend.emit('bell') end)\nwend.emit('bell')");
    EXPECT_THAT(game.errors(), StartsWith("script.lua:2: stack overflow"));
    game.lua("wend.on('horn', wend.find)\nwend.emit('horn')");
    EXPECT_THAT(game.errors(), StartsWith("script.lua:2: wend.find: argument 1"));
    game.lua("\n\nwend.after(0, wend.say)");
    EXPECT_THAT(game.play("2").errors(), StartsWith("script.lua:3: wend.say: argument 1"));
}

TEST(Crowds, KeepTheOrderOfChildrenAsSomeLeave) {
    TestGame game;
    EXPECT_EQ(game.lua(R"(local all = {}
        for i = 1, 5 do all[i] = wend.spawn({}, { name = "c" .. i, parent = hero }) end
        all[1]:destroy() all[3].parent = nil all[2].parent = all[5] all[3].parent = hero
        for _, child in ipairs(hero.children) do print(child.name) end)"),
              "c4\nc5\nc3\n");
}

TEST(Crowds, ThatWaitForOneEventWakeOldestFirst) {
    TestGame game;
    EXPECT_EQ(game.lua(R"(local other = wend.spawn({})
        for i, from in ipairs { hero, false, other, hero, false } do
          wend.start(function() wend.wait_for("bell", from or nil) print(i) end)
        end
        hero:send("bell") other:send("bell"))"),
              "1\n2\n4\n5\n3\n");
}

} // namespace
} // namespace wend::test
