#include <wend/view/backdrop.hpp>

#include <wend/base/random.hpp>
#include <wend/platform/renderer.hpp>
#include <wend/platform/surface.hpp>
#include <wend/view/area_drawing.hpp>

#include <support/tiled_area.hpp>

#include <gtest/gtest.h>

namespace wend::test {
namespace {

constexpr Size output{150, 100};

/// The first row of tiles is opaque, the second has holes, and the rest are translucent.
std::string noisy_tiles(std::uint64_t seed) {
    Random random{seed};
    Picture picture{{64, 64}};
    for (const TileIndex pixel : TileRange{0, 0, 64, 64}) {
        const auto byte = [&] { return static_cast<std::uint8_t>(random.between(0, 255)); };
        const auto crisp = static_cast<std::uint8_t>(pixel.y < 16 || byte() < 60 ? 255 : 0);
        picture.pixels.push_back({byte(), byte(), byte(), pixel.y < 32 ? crisp : byte()});
    }
    return encode_png(picture);
}

/// Tile 1 loops through three frames, and tile 2 stops at its second. Every tile reaches out of its cell.
Map patchy_map() {
    Tileset tiles = sheet_of_tiles();
    tiles.offset = {3, -5};
    tiles.tiles[1].frames = {{0, 100}, {5, 50}, {9, 100}};
    tiles.tiles[2].frames = {{2, 120}, {6, 0}};
    Map map = bare_area(40, 40, tiles);
    map.background = Color{10, 90, 30};
    Random random{3};
    for (int count = 0; count < 3; ++count) {
        Layer& layer = cover(map, 0);
        for (const TileIndex tile : map.extent)
            layer.cells.set(tile, {random.between(0U, 16U) | random.between(0U, 7U) << 29U});
    }
    map.layers[1].offset = {2.5, -7};
    return map;
}

/// One renderer keeps a backdrop from frame to frame. Another draws each frame tile by tile, and only through SDL.
struct KeptBackdrop : testing::Test {
    struct Screen {
        Screen(const Files& files, Log& log, bool with_stencils)
            : renderer(target.get(), files, log, with_stencils ? surface.get() : nullptr) {}

        Picture show(const DrawList& list, const Images& pictures) {
            renderer.draw(list, pictures);
            SDL_RenderFlush(target.get());
            return picture_of(surface.get());
        }

        OwnedSurface surface{
            SDL_CreateRGBSurfaceWithFormat(0, output.width, output.height, 32, SDL_PIXELFORMAT_RGB888)};
        std::unique_ptr<SDL_Renderer, FreeWithSdl> target{SDL_CreateSoftwareRenderer(surface.get())};
        Renderer renderer;
    };

    KeptBackdrop() { files.overlay("tiles.png", noisy_tiles(1)); }
    ~KeptBackdrop() override { EXPECT_TRUE(log.history().empty()); }

    /// Gives how many tiles the backdrop left to be drawn one by one.
    int frame() {
        DrawList plain, kept;
        plain.fill({0, 0, output.width, output.height}, background_of(map));
        drawing.draw(plain, viewpoint, milliseconds, {});
        const int drawn = drawing.draw(kept, viewpoint, milliseconds, {}, {.backdrop = &backdrop}).drawn;
        EXPECT_TRUE(keeping.show(kept, images) == reference.show(plain, images))
            << "at " << viewpoint.centre_x << ", " << viewpoint.centre_y << ", zoom " << viewpoint.zoom << ", "
            << milliseconds << " ms";
        last = kept;
        return drawn;
    }

    /// Rises whenever one of the last frame's patches is drawn again.
    std::uint32_t revisions() const {
        std::uint32_t sum = 0;
        for (const DrawCommand& command : last.commands)
            sum += images[std::get<DrawPicture>(command).image].revision;
        return sum;
    }

    Files files;
    Images images;
    Log log;
    Map map = patchy_map();
    AreaDrawing drawing{map, images};
    Backdrop backdrop{images};
    Screen keeping{files, log, true}, reference{files, log, false};
    Viewpoint viewpoint{250, 250, 1, output};
    std::int64_t milliseconds = 0;
    DrawList last;
};

TEST_F(KeptBackdrop, HasThePixelsOfItsTilesAtAnyPlaceAndZoom) {
    for (const double zoom : {1.0, 3.0, 0.7, 0.1}) {
        viewpoint.zoom = zoom;
        viewpoint.centre_x = viewpoint.centre_y = 100;
        EXPECT_GT(frame(), 0) << "a view that is zooming is drawn directly";
        for (int step = 0; step < 8; ++step) {
            viewpoint.centre_x = step * 93.3 - 60;
            viewpoint.centre_y = 600 - step * 81.7;
            EXPECT_EQ(frame(), 0);
        }
    }
}

TEST_F(KeptBackdrop, IsNotDrawnAgainWhileNothingInViewChanges) {
    frame();
    frame();
    const std::uint32_t before = revisions();
    viewpoint.centre_x += 1;
    milliseconds = 99;
    map.layers[0].cells.set({39, 39}, {4});
    frame();
    EXPECT_EQ(revisions(), before);
}

TEST_F(KeptBackdrop, FollowsAnimatedTiles) {
    for (const int time : {0, 1, 99, 100, 119, 120, 150, 249, 250, 350, 5000, 10}) {
        milliseconds = time;
        frame();
    }
}

TEST_F(KeptBackdrop, FollowsEditsEvenWhileTheyAreOutOfView) {
    frame();
    for (const std::uint32_t gid : {4U, 0U, 1U}) {
        frame();
        map.layers[2].cells.set({15, 15}, {gid});
        frame();
        viewpoint.centre_x += 128;
        frame();
        map.layers[2].cells.set({12, 16}, {gid});
        frame();
        viewpoint.centre_x -= 128;
    }
    frame();
}

TEST_F(KeptBackdrop, FollowsChangesToLayers) {
    const std::array<std::function<void()>, 6> changes = {
        [&] { map.layers[2].opacity = 0.5; },     [&] { map.layers[1].offset.x += 9; },
        [&] { map.layers[0].enabled = false; },   [&] { map.background = Color{200, 0, 0}; },
        [&] { map.layers[2].parallax = {2, 2}; }, [&] { map.layers[0].enabled = true; }};
    frame();
    for (const auto& change : changes) {
        frame();
        change();
        frame();
    }
    frame();
}

TEST_F(KeptBackdrop, FollowsAReloadedImageAndLostTextures) {
    frame();
    frame();
    files.overlay("tiles.png", noisy_tiles(2));
    images.reload("tiles.png");
    frame();
    keeping.renderer.forget_textures();
    frame();
}

TEST_F(KeptBackdrop, LeavesTheViewportAsItWas) {
    const SDL_Rect inset{10, 20, 120, 70};
    for (Screen* screen : {&keeping, &reference})
        SDL_RenderSetViewport(screen->target.get(), &inset);
    frame();
    frame();
}

TEST_F(KeptBackdrop, StencilsMatchSdlUnderClipsAndAmongOtherCommands) {
    Random random{5};
    const ImageId tiles = images.file("tiles.png");
    const auto somewhere = [&](int longest) {
        return Rect{random.between(-20, 150), random.between(-20, 100), random.between(0, longest),
                    random.between(0, longest)};
    };
    DrawList list;
    for (int count = 0; count < 400; ++count) {
        list.picture({.image = tiles,
                      .source = {count % 4 * 16, count / 4 % 4 * 16, 16, 16},
                      .target = somewhere(40),
                      .blend = count % 11 == 0 ? Blend::add : Blend::normal,
                      .tint = {200, 255, 255, static_cast<std::uint8_t>(count % 7 == 0 ? 128 : 255)}});
        if (count % 5 == 0)
            list.fill(somewhere(20), {0, 0, 255, 200});
        if (count % 20 == 0)
            list.clip(count % 40 == 0 ? std::optional(somewhere(90)) : std::nullopt);
    }
    EXPECT_TRUE(keeping.show(list, images) == reference.show(list, images));
}

} // namespace
} // namespace wend::test
