// A 640 x 480 frame of three layers on the software renderer, with and without a screen full of text.

#include "drawing.hpp"
#include "harness.hpp"

#include <wend/base/random.hpp>
#include <wend/view/area_drawing.hpp>
#include <wend/view/text/fonts.hpp>

namespace wend::bench {
namespace {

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

/// One way to draw frames of a map. The camera starts near the middle, and moves by `speed` pixels on each axis.
struct Shot {
    double speed = 0;
    bool keeps_backdrop = true;
    std::function<void(DrawList&)> overlay = [](DrawList&) {};
};

struct Stage {
    Stage() { files.overlay("tiles.png", tileset_png()); }

    /// The mean of many, since patches scroll in only every so often.
    double frame_seconds(const Map& map, const Shot& shot) {
        constexpr int frames = 170;
        AreaDrawing drawing(map, images);
        backdrop.forget();
        const AreaOptions options{.backdrop = shot.keeps_backdrop ? &backdrop : nullptr};
        // On a map of any size, the view starts at the corner of a patch.
        const int corner = map.bounds().centre().x.floor() / 1024 * 1024;
        Viewpoint viewpoint{corner + screen.width / 2.0, corner + screen.height / 2.0, 1, screen};
        const auto draw_frames = [&](int count) {
            for (; count > 0; --count) {
                viewpoint.centre_x += shot.speed;
                viewpoint.centre_y += shot.speed;
                list.clear();
                drawing.draw(list, viewpoint, 0, {}, options);
                shot.overlay(list);
                display.show(list, images);
            }
        };
        draw_frames(2);
        const double seconds = seconds_for([&] { draw_frames(frames); }) / frames;
        const Picture shown = picture_of(display.surface.get());
        require(std::count(shown.pixels.begin(), shown.pixels.end(), Color{0, 0, 0}) == 0, "a screen full of tiles");
        require(log.history().empty(), "no warnings or errors");
        return seconds;
    }

    Files files;
    Images images;
    Backdrop backdrop{images};
    Log log;
    DrawList list;
    Display display{files, log};
};

void run() {
    Stage stage;
    Fonts fonts(stage.files, stage.images, stage.log);
    std::string story;
    for (int count = 0; count < 100; ++count)
        story += "The bridge is out, so the party waits by the {color=#ffd040}old mill{/color} for the ferry. ";
    const TextLayout layout = fonts.layout(story, {.width = screen.width});
    require(layout.size.height >= screen.height, "a screen full of text");
    const TextDrawing page{.line_count = screen.height / layout.line_height};
    const auto text = [&](DrawList& list) { fonts.draw(list, layout, page); };

    // The least of several turns each, since a small difference would drown in the machine's noise.
    const Map small = make_map(40, 30), large = make_map(2000, 2000);
    double small_still = 1, still = 1, moving = 1, with_text = 1, tile_by_tile = 1;
    const auto measure = [&](double& least, const Map& map, const Shot& shot) {
        least = std::min(least, stage.frame_seconds(map, shot));
    };
    for (int round = 0; round < 9; ++round) {
        measure(small_still, small, {});
        measure(still, large, {});
        measure(moving, large, {.speed = 1.5});
        measure(with_text, large, {.speed = 1.5, .overlay = text});
        measure(tile_by_tile, large, {.speed = 1.5, .keeps_backdrop = false});
    }
    print_share("A frame of a 2000 x 2000 map, the camera still", still, "a 40 x 30 one", small_still);
    print_ratio("The camera moving", moving, "drawing it tile by tile", tile_by_tile, 1);
    print_share("A full screen of text adds", with_text - moving, "that frame", moving);
    print_share("", with_text - moving, "one with the camera still", still);
    print_target("that text adds under 20% to the moving frame", with_text < 1.2 * moving);
}

} // namespace
} // namespace wend::bench

int main() {
    wend::bench::run();
}
