#include "scoped_variable.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_game.hpp"

#include <wend/platform/player.hpp>
#include <wend/platform/user_folder.hpp>

#include <SDL.h>

namespace wend::test {
namespace {

/// A game in a window, with a virtual pad plugged in.
class PadMenus : public testing::Test {
protected:
    PadMenus() {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        wait();
        pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    }

    void wait() {
        const std::int64_t end = game.world().tick + 2;
        while (game.world().tick < end && is_open) {
            is_open = player.frame([&](const Input& input) {
                game.game().tick(input);
                return true;
            });
        }
    }

    void tap(std::initializer_list<const char*> buttons) {
        for (const char* name : buttons) {
            for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(name), state);
                wait();
            }
        }
    }

    void flick_stick_up() {
        for (const int tilt : {-30000, 0}) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(tilt));
            wait();
        }
    }

    ScopedVariable video{"SDL_VIDEODRIVER", "dummy"}, audio{"SDL_AUDIODRIVER", "dummy"},
        background{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    TestGame game{"title_screen = true"};
    Player player{game.game()};
    SDL_Joystick* pad = nullptr;
    bool is_open = true;
};

TEST_F(PadMenus, StartSaveRebindContinueAndQuit) {
    tap({"a"});
    ASSERT_EQ(game.show("hero.name"), "hero");
    tap({"start", "dpdown", "dpdown", "a", "dpdown", "a", "b"});
    ASSERT_EQ(game.show("wend.saves()[1].slot"), "2");

    tap({"dpdown", "a", "dpdown", "dpdown", "dpdown", "a"});             // Options, Controls.
    tap({"dpdown", "dpdown", "dpdown", "dpdown", "a", "rightshoulder"}); // Confirm.
    ASSERT_EQ(game.show("wend.input.bindings()[5].buttons[1]"), "rightshoulder");

    tap({"b", "b", "dpdown", "rightshoulder", "dpleft", "rightshoulder"});
    ASSERT_EQ(game.show("hero"), "nil");
    tap({"a"});
    ASSERT_EQ(game.show("wend.loaded"), "nil");
    tap({"rightshoulder"});
    ASSERT_EQ(game.show("wend.loaded"), "2");

    game.lua("wend.return_to_title()");
    wait();
    flick_stick_up();
    flick_stick_up();
    ASSERT_TRUE(is_open);
    tap({"rightshoulder"});
    EXPECT_FALSE(is_open);
}

TEST_F(PadMenus, ANewPlayerIsShownThePadsButtons) {
    tap({"a"});
    game.lua("function wend.Canvas:text(text) print(text) end");
    for (int looks = 0; looks < 10; ++looks)
        wait();
    EXPECT_NE(game.printed.find("Start{/color} Menu"), std::string::npos) << game.printed;
}

#ifdef __linux__
TEST(UserFolder, IsNamedForTheGameAndStaysInTheUsersData) {
    const ScratchFolder home;
    const ScopedVariable data{"XDG_DATA_HOME", home.path.c_str()};
    EXPECT_EQ(user_folder(TestGame("title = '../Zoë: II'").files, {}), home.path / "wend" / native_path("___Zoë_ II/"));
    EXPECT_EQ(user_folder(TestGame("title = 'New name', id = 'harbour'").files, {}), home.path / "wend/harbour/");
}

TEST(UserFolder, IgnoresADataHomeThatIsEmptyOrRelative) {
    const ScratchFolder home;
    for (const char* value : {"", "data"}) {
        const ScopedVariable own{"HOME", home.path.c_str()}, data{"XDG_DATA_HOME", value};
        EXPECT_EQ(user_folder(TestGame("id = 'harbour'").files, {}), home.path / ".local/share/wend/harbour/");
    }
}
#endif

} // namespace
} // namespace wend::test
