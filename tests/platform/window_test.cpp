#include <wend/platform/window.hpp>

#include "scoped_variable.hpp"

#include <support/error_of.hpp>

#include <SDL.h>
#include <gmock/gmock.h>

#include <filesystem>

namespace wend::test {
namespace {

TEST(Letterbox, ScalesWhollyAndShrinksInProportion) {
    EXPECT_EQ(letterbox({320, 240}, {1000, 700}), (Rect{180, 110, 640, 480}));
    EXPECT_EQ(letterbox({320, 240}, {160, 700}), (Rect{0, 290, 160, 120}));
    EXPECT_EQ(letterbox({320, 240}, {0, 0}).width, 1);
}

TEST(Window, OpensWithRoomToSpare) {
    EXPECT_EQ(opening_size({320, 180}, {1920, 1080}), (Size{1600, 900}));
    EXPECT_EQ(opening_size({640, 480}, {640, 480}), (Size{640, 480}));
    EXPECT_EQ(opening_size({2000, 1000}, {1000, 1000}), (Size{900, 450}));
}

TEST(Window, NamesHeadlessWhereThereIsNoDisplay) {
    if (std::filesystem::exists("/dev/dri"))
        GTEST_SKIP() << "SDL could take over the console";
    const ScopedVariable x11("DISPLAY", nullptr), wayland("WAYLAND_DISPLAY", nullptr),
        sockets("XDG_RUNTIME_DIR", nullptr), driver("SDL_VIDEODRIVER", nullptr);
    EXPECT_THAT(error_of([] { Window window("", {32, 24}); }), testing::HasSubstr("--headless"));
}

/// Fills far more than the view with white, and gives the part of the window that turned white.
Rect painted_area(Window& window, Size window_size, Size expected_frame) {
    SDL_SetWindowSize(window.handle(), window_size.width, window_size.height);
    EXPECT_EQ(window.begin_frame(), expected_frame);
    const SDL_Rect everything{-500, -500, 2000, 2000};
    SDL_SetRenderDrawColor(window.renderer(), 255, 255, 255, 255);
    SDL_RenderFillRect(window.renderer(), &everything);
    window.end_frame();
    const SDL_Surface* shown = SDL_GetWindowSurface(window.handle());
    std::vector<SDL_Point> white;
    for (int y = 0; y < shown->h; ++y) {
        for (int x = 0; x < shown->w; ++x) {
            if (static_cast<const Uint8*>(shown->pixels)[y * shown->pitch + x * 4 + 1] > 200)
                white.push_back({x, y});
        }
    }
    SDL_Rect area{};
    SDL_EnclosePoints(white.data(), static_cast<int>(white.size()), nullptr, &area);
    return {area.x, area.y, area.w, area.h};
}

TEST(Window, MakesItsTextureAgainAfterTheDeviceIsReset) {
    const ScopedVariable driver("SDL_VIDEODRIVER", "dummy");
    Window window("", {32, 24});
    const auto is_marked_before = [&] {
        EXPECT_EQ(painted_area(window, {16, 12}, {32, 24}), (Rect{0, 0, 16, 12}));
        window.begin_frame();
        SDL_Texture* texture = SDL_GetRenderTarget(window.renderer());
        const bool was_marked = SDL_GetTextureUserData(texture) != nullptr;
        SDL_SetTextureUserData(texture, &window);
        return was_marked;
    };
    EXPECT_FALSE(is_marked_before());
    EXPECT_TRUE(is_marked_before());
    SDL_Event reset{SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    EXPECT_FALSE(is_marked_before());
}

TEST(Window, ClipsToTheViewAtAnySize) {
    const ScopedVariable driver("SDL_VIDEODRIVER", "dummy");
    Window window("", {32, 24});
    EXPECT_EQ(painted_area(window, {100, 60}, {64, 48}), (Rect{18, 6, 64, 48}));
    EXPECT_EQ(window.to_view({19, 53}), (Point{0, 23}));
    EXPECT_EQ(window.to_view({17, 6}), (Point{-1, 0}));
    EXPECT_EQ(painted_area(window, {16, 40}, {32, 24}), (Rect{0, 14, 16, 12}));
    EXPECT_EQ(window.to_view({8, 20}), (Point{16, 12}));
    EXPECT_EQ(painted_area(window, {32, 30}, {32, 24}), (Rect{0, 3, 32, 24}));
    EXPECT_FALSE(window.has_vsync());
}

} // namespace
} // namespace wend::test
