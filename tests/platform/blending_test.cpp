#include <wend/platform/renderer.hpp>
#include <wend/platform/surface.hpp>

#include <support/expect_picture.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

/// Draws through SDL alone, as on a graphics card, with textures of at most that side.
Picture drawn_through_sdl(const DrawList& list, const Images& images, Size size, int largest_side, float scale = 1) {
    const OwnedSurface surface(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888));
    const std::unique_ptr<SDL_Renderer, FreeWithSdl> target(SDL_CreateSoftwareRenderer(surface.get()));
    SDL_RenderSetScale(target.get(), scale, scale);
    const SDL_Rect inset{1, 1, size.width - 1, size.height - 1};
    SDL_RenderSetViewport(target.get(), &inset);
    const Files files;
    Log log;
    Renderer renderer(target.get(), files, log);
    renderer.largest_side = largest_side;
    renderer.draw(list, images);
    SDL_RenderFlush(target.get());
    EXPECT_EQ(log.error_count(), 0);
    return wend::picture_of(surface.get());
}

struct Blending : testing::Test {
    DrawPicture dot(Color color, Blend blend = Blend::normal) {
        const ImageId id = images.make({1, 1});
        images.edit(id)[0] = color;
        return {.image = id, .source = {0, 0, 1, 1}, .target = {0, 0, 1, 1}, .blend = blend};
    }
    Color result(std::vector<DrawCommand> commands) {
        return draw_picture({std::move(commands)}, images, {1, 1}, files, log).at(0, 0);
    }

    Files files;
    Images images;
    Log log;
};

TEST_F(Blending, EachModeGivesTheColourOfItsFormula) {
    constexpr Color under{51, 153, 204}, top{204, 102, 51};
    const std::vector<std::pair<Blend, Color>> modes = {
        {Blend::add, {255, 255, 255}},         {Blend::multiply, {41, 61, 41}},
        {Blend::screen, {214, 194, 214}},      {Blend::overlay, {82, 133, 173}},
        {Blend::darken, {51, 102, 51}},        {Blend::lighten, {204, 153, 204}},
        {Blend::color_dodge, {255, 255, 255}}, {Blend::color_burn, {0, 0, 0}},
        {Blend::hard_light, {173, 122, 82}},   {Blend::soft_light, {89, 141, 180}},
        {Blend::difference, {153, 51, 153}},   {Blend::exclusion, {173, 133, 173}}};
    for (const auto& [blend, expected] : modes) {
        SCOPED_TRACE(static_cast<int>(blend));
        const DrawList list{{DrawFill{{0, 0, 1, 1}, under}, dot(top, blend)}};
        EXPECT_EQ(result(list.commands), expected);
        EXPECT_EQ(result({dot(under), dot(top, blend)}), expected);
        EXPECT_EQ(drawn_through_sdl(list, images, {4, 4}, 9).at(1, 1), expected);
        EXPECT_EQ(drawn_through_sdl(list, images, {4, 4}, 9, 2).at(3, 3), expected);
        EXPECT_EQ(result({dot(top, blend)}), top) << "over nothing";
    }
    EXPECT_EQ(result({dot({51, 51, 51}), dot({51, 153, 0}, Blend::color_dodge)}), (Color{64, 128, 51}));
    EXPECT_EQ(result({dot({204, 204, 204}), dot({204, 153, 255}, Blend::color_burn)}), (Color{191, 170, 204}));
}

TEST_F(Blending, AlphaAndOpacityWeakenAMode) {
    DrawPicture faint = dot({0, 0, 0}, Blend::multiply);
    faint.tint.alpha = 51;
    for (const DrawPicture& top : {faint, dot({0, 0, 0, 51}, Blend::multiply)})
        EXPECT_EQ(result({dot({100, 200, 250}), top}), (Color{80, 160, 200}));
}

TEST_F(Blending, WhatIsOpaqueStaysSoUnderAnyShadow) {
    std::vector<DrawCommand> commands = {dot({200, 200, 200})};
    for (const int alpha : {1, 30, 128, 254})
        commands.emplace_back(dot({0, 0, 0, static_cast<std::uint8_t>(alpha)}));
    EXPECT_EQ(result(commands).alpha, 255);
}

TEST_F(Blending, ALayersModeReachesItsTilesImageAndObjectsInPlay) {
    const auto seen = [](const std::string& layer) {
        TestGame game("view = { 160, 144 }");
        game.write("a.png", encode_png({{16, 16}, std::vector(256, Color{100, 100, 100})}));
        game.write("maps/a/a.tmx",
                   R"(<map width="10" height="9" tilewidth="16" tileheight="16" backgroundcolor="#ff3300">
            <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../../a.png"/></tileset>)" +
                       layer + R"(<objectgroup><object id="1" name="start" x="99" y="99"/></objectgroup></map>)");
        return picture_of(game.play("1")).at(2, 2);
    };
    std::string cells = "1";
    for (int count = 1; count < 90; ++count)
        cells += ",0";
    constexpr Color difference{155, 49, 100};
    EXPECT_EQ(seen(R"(<layer mode="difference"><data encoding="csv">)" + cells + "</data></layer>"), difference);
    EXPECT_EQ(seen(R"(<imagelayer mode="difference"><image source="../../a.png"/></imagelayer>)"), difference);
    EXPECT_EQ(seen(R"(<objectgroup mode="difference"><object id="2" gid="1" y="16"/></objectgroup>)"), difference);
}

TEST(LargeImages, AreDrawnInSectionsWithoutSeams) {
    Images images;
    const ImageId id = images.make({7, 5});
    for (std::uint8_t shade = 0; Color & pixel : images.edit(id))
        pixel = {shade += 7, 9, 9};
    for (unsigned flips = 0; flips < 8; ++flips) {
        const bool diagonal = (flips & 4U) != 0;
        DrawList parts;
        parts.fill({0, 0, 16, 16}, {1, 2, 3});
        parts.picture({id,
                       {1, 1, 6, 4},
                       {0, 0, diagonal ? 8 : 12, diagonal ? 12 : 8},
                       (flips & 1U) != 0,
                       (flips & 2U) != 0,
                       diagonal});
        const Picture expected = drawn_through_sdl(parts, images, {17, 17}, 99);
        EXPECT_TRUE(drawn_through_sdl(parts, images, {17, 17}, 3) == expected) << flips;

        // SDL flips and turns a composed image, here one that is too large to be its target.
        DrawList plain{{DrawPicture{id, {0, 0, 7, 5}, {0, 0, 7, 5}}}};
        std::get<DrawPicture>(parts.commands[1]).image =
            images.compose(no_image, {7, 5}, std::make_shared<DrawList>(plain));
        EXPECT_TRUE(drawn_through_sdl(parts, images, {17, 17}, 4) == expected) << flips;
    }
}

} // namespace
} // namespace wend::test
