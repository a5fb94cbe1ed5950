#include <support/error_of.hpp>
#include <support/test_game.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

/// A GIF with a size and no pixels.
std::string gif_of(int width, int height) {
    const auto two_bytes = [](int number) {
        return std::string{static_cast<char>(number % 256), static_cast<char>(number / 256)};
    };
    return "GIF89a" + two_bytes(width) + two_bytes(height) + std::string(3, '\0') + ',' + std::string(11, '\0') + ';';
}

TEST(Machine, GivesItsScreenAndOneCachedLevel) {
    TestGame psp("machine = 'psp'"), dreamcast("machine = 'dreamcast'"), small("machine = 'psp', view = { 240, 136 }");
    EXPECT_EQ(psp.game().view(), (Size{480, 272}));
    EXPECT_EQ(dreamcast.game().view(), (Size{640, 480}));
    EXPECT_EQ(small.game().view(), (Size{240, 136}));
    EXPECT_EQ(psp.game().play().settings.cached_levels, 1U);
}

TEST(Machine, NamesEachImageThatItsTexturesCannotHold) {
    const auto errors_on = [](std::string_view settings) {
        TestGame game(settings);
        game.write("art/fits.gif", gif_of(512, 512)).write("art/tall.gif", gif_of(16, 513));
        game.write("tests/screenshots/wide.gif", gif_of(2000, 16)).game();
        return game.errors();
    };
    EXPECT_EQ(errors_on("machine = 'psp'"),
              "art/tall.gif: the image is 16 x 513 px, and machine = \"psp\" allows 512 a side; split it\n");
    EXPECT_EQ(errors_on("machine = 'dreamcast'"), "");
    EXPECT_EQ(errors_on(""), "");
}

TEST(Machine, RefusesSettingsPastItsLimits) {
    const auto error_with = [](std::string_view settings) {
        return error_of([&] { return TestGame(settings).game().view(); });
    };
    EXPECT_THAT(error_with("machine = 'psp', view = { 320, 288 }"), ::testing::HasSubstr("is 480 x 272"));
    EXPECT_THAT(error_with("machine = 'psp', cached_levels = 2"), ::testing::HasSubstr("allows 1"));
    EXPECT_THAT(error_with("machine = 'dreamcats'"), ::testing::HasSubstr("did you mean \"dreamcast\"?"));
}

} // namespace
} // namespace wend::test
