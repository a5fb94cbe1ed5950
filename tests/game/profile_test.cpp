#include "support/test_game.hpp"

#include <wend/script/sandbox/profile.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using namespace std::chrono_literals;

/// Its clock moves only when a script calls `wend.spend(milliseconds)`.
class Profiled : public testing::Test {
protected:
    Profiled() {
        game.start.extend = [this](Play& play) {
            play.scripts.api.function("wend.spend(milliseconds: number)", "Takes time.", [this](Call& call) {
                now += std::chrono::milliseconds(lua_tointeger(call.lua, 1));
            });
        };
    }

    Profile& watch() {
        auto& profile = game.game().play().scripts.sandbox.profile;
        profile = std::make_unique<Profile>();
        profile->clock = [this] { return now; };
        return *profile;
    }

    static std::vector<std::string> spent(const std::vector<Profile::Cost>& costs) {
        std::vector<std::string> lines;
        for (const Profile::Cost& cost : costs) {
            if (cost.total > 0ms)
                lines.push_back(fmt::format("{} {} {}", cost.name, cost.total / 1ms, cost.longest / 1ms));
        }
        return lines;
    }

    Profile::Time now{};
    TestGame game;
};

TEST_F(Profiled, EachHookSystemAndTaskIsChargedItsOwnTime) {
    game.write("prefabs/bat.lua", "return {\n on_update = function() wend.spend(1) end }");
    game.write("main.lua", "wend.spawn('bat', { x = 8, y = 8 }) wend.spawn('bat', { x = 8, y = 8 })\n"
                           "wend.on('ring', function() wend.spend(20) end)\n"
                           "local function rest() wend.wait() end\n"
                           "wend.start(function() while true do rest() wend.spend(5) wend.emit('ring') end end)");
    Profile& profile = watch();
    game.play("3");
    EXPECT_THAT(spent(profile.scripts()),
                testing::ElementsAre("main.lua:2 60 20", "main.lua:4 15 5", "prefabs/bat.lua:2 6 1"));
    EXPECT_THAT(spent(profile.systems), testing::ElementsAre("tasks 75 25", "updates 6 2"));
    profile.clear();
    EXPECT_THAT(spent(profile.systems), testing::IsEmpty());
    EXPECT_THAT(profile.scripts(), testing::IsEmpty());
}

TEST_F(Profiled, ATimerIsChargedToItsAction) {
    game.write("main.lua",
               "\nwend.every(0, function() wend.spend(2) end)\nwend.after(0, function() wend.spend(1) end)");
    const Profile& profile = watch();
    game.play("3");
    EXPECT_THAT(spent(profile.scripts()), testing::ElementsAre("main.lua:2 6 2", "main.lua:3 1 1"));
}

TEST_F(Profiled, AScriptThatFailsIsStillCharged) {
    game.write("main.lua", "\nwend.start(function() wend.wait() wend.spend(2) error('no') end)");
    const Profile& profile = watch();
    EXPECT_THAT(game.play("2").errors(), testing::HasSubstr("main.lua:2: no"));
    EXPECT_THAT(spent(profile.scripts()), testing::ElementsAre("main.lua:2 2 2"));
}

TEST_F(Profiled, PlayIsTheSameWithAndWithout) {
    TestGame plain;
    for (TestGame* each : {&game, &plain})
        each->write("main.lua", "for _ = 1, 5 do wend.spawn('friendly', { x = 99, y = 99, wander = 40 }) end");
    watch();
    EXPECT_EQ(game.play("200 right").game().hash(), plain.play("200 right").game().hash());
}

} // namespace
} // namespace wend::test
