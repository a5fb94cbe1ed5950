#include <wend/platform/console.hpp>

#include <SDL.h>
#include <gtest/gtest.h>

namespace wend::test {
namespace {

class Typing : public testing::Test {
protected:
    bool press(SDL_Keycode key) {
        SDL_Event event{};
        event.key.type = SDL_KEYDOWN;
        event.key.keysym = {key == SDLK_BACKQUOTE ? SDL_SCANCODE_GRAVE : SDL_SCANCODE_UNKNOWN, key};
        return console.handle(event);
    }
    void type(const char* text, SDL_Keycode key = SDLK_a) {
        press(key);
        SDL_Event event{};
        event.text.type = SDL_TEXTINPUT;
        SDL_strlcpy(event.text.text, text, sizeof event.text.text);
        console.handle(event);
    }
    std::string enter() {
        press(SDLK_RETURN);
        return console.take_entered().at(0);
    }
    bool shows_anything() {
        DrawList list;
        console.draw(list, {320, 180});
        return !list.commands.empty();
    }

    Log log;
    Console console{log};
};

TEST_F(Typing, TakesKeysOnlyWhileOpen) {
    EXPECT_FALSE(press(SDLK_UP));
    EXPECT_TRUE(press(SDLK_BACKQUOTE));
    EXPECT_TRUE(press(SDLK_UP));
    EXPECT_TRUE(press(SDLK_ESCAPE));
    EXPECT_FALSE(press(SDLK_ESCAPE));
}

TEST_F(Typing, EditsByWholeCharacters) {
    type("`", SDLK_BACKQUOTE);
    type("aéöz");
    for (const SDL_Keycode key : {SDLK_LEFT, SDLK_BACKSPACE, SDLK_HOME, SDLK_DELETE, SDLK_RIGHT})
        press(key);
    type("{");
    EXPECT_TRUE(shows_anything());
    EXPECT_EQ(enter(), "é{z");
}

TEST_F(Typing, RecallsEarlierLines) {
    press(SDLK_BACKQUOTE);
    for (const char* line : {"one", "two", "three"}) {
        type(line);
        enter();
    }
    for (const SDL_Keycode key : {SDLK_UP, SDLK_UP, SDLK_UP, SDLK_UP, SDLK_DOWN})
        press(key);
    EXPECT_EQ(enter(), "two");
}

TEST_F(Typing, AFaultStaysOnScreenUntilDismissed) {
    log.write(LogLevel::print, "hello");
    EXPECT_FALSE(shows_anything());
    log.error(Error("broken"));
    EXPECT_TRUE(shows_anything());
    console.dismiss_faults();
    EXPECT_FALSE(shows_anything());
}

} // namespace
} // namespace wend::test
