#pragma once

#include <wend/map/tile_range.hpp>
#include <wend/platform/renderer.hpp>
#include <wend/platform/surface.hpp>

#include <fmt/format.h>

/// What the benchmarks that draw share.
namespace wend::bench {

constexpr Size screen{640, 480};
constexpr int side = 16;
constexpr int kinds = 32; ///< Of ground in the tileset's first row, and of round cut-outs in its second.

inline std::string tileset_png() {
    Picture picture{{kinds * side, 2 * side}};
    for (const auto [x, y] : TileRange{0, 0, picture.size.width, picture.size.height}) {
        const Point from_centre{x % side - side / 2, y % side - side / 2};
        const bool inked = y < side || from_centre.x * from_centre.x + from_centre.y * from_centre.y < 20 + x / side;
        picture.pixels.push_back({static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y * 7), 90,
                                  static_cast<std::uint8_t>(inked ? 255 : 0)});
    }
    return encode_png(picture);
}

inline void print_target(std::string_view target, bool is_met) {
    fmt::print("The target, {}: {}\n", target, is_met ? "met" : "NOT MET");
}

/// The software renderer, without a window.
struct Display {
    Display(const Files& files, Log& log, Size size = screen)
        : surface(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888)),
          target(SDL_CreateSoftwareRenderer(surface.get())), renderer(target.get(), files, log, surface.get()) {}

    void show(const DrawList& list, const Images& images) {
        renderer.draw(list, images);
        SDL_RenderFlush(target.get());
    }

    OwnedSurface surface;
    std::unique_ptr<SDL_Renderer, FreeWithSdl> target;
    Renderer renderer;
};

} // namespace wend::bench
