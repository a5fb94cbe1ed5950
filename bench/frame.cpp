// A 640 x 480 frame of three layers on the software renderer, with the camera moving.

#include "harness.hpp"

#include <wend/base/random.hpp>
#include <wend/platform/renderer.hpp>
#include <wend/platform/surface.hpp>
#include <wend/view/area_drawing.hpp>
#include <wend/view/text/fonts.hpp>

namespace wend::bench {
namespace {

constexpr Size screen{640, 480};
constexpr int side = 16;
constexpr int kinds = 32; ///< Of ground in the tileset's first row, and of round cut-outs in its second.

std::string tileset_png() {
    Picture picture{{kinds * side, 2 * side}};
    for (const auto [x, y] : TileRange{0, 0, picture.size.width, picture.size.height}) {
        const Point from_centre{x % side - side / 2, y % side - side / 2};
        const bool inked = y < side || from_centre.x * from_centre.x + from_centre.y * from_centre.y < 20 + x / side;
        picture.pixels.push_back({static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y * 7), 90,
                                  static_cast<std::uint8_t>(inked ? 255 : 0)});
    }
    return encode_png(picture);
}

/// Three full layers, and a tile object for every 100 cells.
Map make_map(int columns, int rows) {
    const Tileset tiles{.tile_size = {side, side}, .image = {"tiles.png"}, .columns = kinds, .tile_count = 2 * kinds};
    Map map{.extent = {0, 0, columns, rows}, .tilesets = {{1, std::make_shared<Tileset>(tiles)}}};
    std::uint64_t count = 0;
    for (const std::uint32_t first_gid : {1U, 1U + kinds, 1U + kinds}) {
        Layer& layer = map.layers.emplace_back(Layer{.tile_size = map.tile_size});
        for (const TileIndex tile : map.extent)
            layer.cells.set(tile, {first_gid + static_cast<std::uint32_t>(scramble(++count) % kinds)});
    }
    Layer& layer = map.layers.emplace_back(Layer{.kind = LayerKind::objects});
    for (const auto [x, y] : TileRange{0, 0, columns / 10, rows / 10})
        layer.objects.push_back({.x = x * 160.0, .y = y * 160.0, .width = side, .height = side, .tile = {kinds + 1}});
    return map;
}

struct Stage {
    Stage() { files.overlay("tiles.png", tileset_png()); }

    /// The camera crosses the middle of the map, and stays within it.
    template <class Overlay>
    double frame_seconds(const Map& map, Overlay overlay) {
        AreaDrawing drawing(map, images);
        const Vec2 middle = map.bounds().centre();
        const double speed = map.extent.width() * side > screen.width ? 1.5 : 0;
        double moved = 0;
        const auto frame = [&] {
            moved += speed;
            list.clear();
            const Viewpoint viewpoint{middle.x.to_double() + moved, middle.y.to_double() + moved, 1, screen};
            require(drawing.draw(list, viewpoint, 0, {}).drawn >= 3 * 40 * 30, "a screen full of tiles");
            overlay();
            renderer.draw(list, images);
            SDL_RenderFlush(target.get());
        };
        const double seconds = typical_seconds_for(frame, 201);
        require(log.history().empty(), "no warnings or errors");
        return seconds;
    }

    Files files;
    Images images;
    Log log;
    DrawList list;
    OwnedSurface surface{SDL_CreateRGBSurfaceWithFormat(0, screen.width, screen.height, 32, SDL_PIXELFORMAT_RGB888)};
    std::unique_ptr<SDL_Renderer, FreeWithSdl> target{SDL_CreateSoftwareRenderer(surface.get())};
    Renderer renderer{target.get(), files, log};
};

void run() {
    Stage stage;
    const Map large = make_map(2000, 2000);
    const double small_frame = stage.frame_seconds(make_map(40, 30), [] {});
    const double large_frame = stage.frame_seconds(large, [] {});
    print_share("A frame of a 2000 x 2000 map", large_frame, "a 40 x 30 one", small_frame);

    Fonts fonts(stage.files, stage.images, stage.log);
    std::string story;
    for (int count = 0; count < 100; ++count)
        story += "The bridge is out, so the party waits by the {color=#ffd040}old mill{/color} for the ferry. ";
    const TextLayout layout = fonts.layout(story, {.width = screen.width});
    require(layout.size.height >= screen.height, "a screen full of text");
    const TextDrawing page{.line_count = screen.height / layout.line_height};
    const double with_text = stage.frame_seconds(large, [&] { fonts.draw(stage.list, layout, page); });
    print_share("A full screen of text adds", with_text - large_frame, "a frame", large_frame);
}

} // namespace
} // namespace wend::bench

int main() {
    wend::bench::run();
}
