#include <wend/platform/stencil.hpp>

#include <algorithm>
#include <array>
#include <cstring>

namespace wend {
namespace {

std::uint32_t over(std::uint32_t top, std::uint32_t under) {
    return top | (top == 0 ? under : 0);
}

void draw_row(const std::uint32_t* from, std::uint32_t* to, int count) {
    // In blocks that the compiler keeps in vector registers.
    constexpr int block = 4;
    for (; count >= block; count -= block, from += block, to += block) {
        std::array<std::uint32_t, block> mixed{};
        for (std::size_t index = 0; index < block; ++index)
            mixed[index] = over(from[index], to[index]);
        std::memcpy(to, mixed.data(), sizeof mixed);
    }
    for (int index = 0; index < count; ++index)
        to[index] = over(from[index], to[index]);
}

} // namespace

bool Stencil::suits(std::span<const Color> pixels) {
    return std::all_of(pixels.begin(), pixels.end(),
                       [](Color pixel) { return pixel.alpha == 0 || pixel.alpha == 255; });
}

Stencil::Stencil(std::span<const Color> from_pixels, Size of_size) : size(of_size), pixels(from_pixels.size()) {
    std::transform(from_pixels.begin(), from_pixels.end(), pixels.begin(),
                   [](Color pixel) { return pixel.alpha == 0 ? 0 : argb_of(pixel); });
    is_thin = 3 * std::count(pixels.begin(), pixels.end(), 0U) > 2 * std::ssize(pixels);
}

void Stencil::list_dots(int for_pitch) {
    pitch = for_pitch;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> by_color;
    auto pixel = pixels.begin();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x, ++pixel) {
            if (*pixel != 0)
                by_color.emplace_back(*pixel, y * pitch + x);
        }
    }
    std::sort(by_color.begin(), by_color.end());
    inks.clear();
    dots.clear();
    for (const auto& [color, dot] : by_color) {
        if (inks.empty() || inks.back().color != color)
            inks.push_back({color});
        dots.push_back(dot);
        inks.back().end = dots.size();
    }
}

void Stencil::draw_rows(const Raster& raster, Point at) const {
    const Rect& clip = raster.clip;
    const int left = std::max(at.x, clip.x), width = std::min(at.x + size.width, clip.x + clip.width) - left;
    const int top = std::max(at.y, clip.y), bottom = std::min(at.y + size.height, clip.y + clip.height);
    for (std::ptrdiff_t y = top; y < bottom && width > 0; ++y)
        draw_row(pixels.data() + (y - at.y) * size.width + (left - at.x), raster.pixels + y * raster.pitch + left,
                 width);
}

void Stencil::draw(const Raster& raster, Point at) {
    const Rect& clip = raster.clip;
    const bool is_whole = at.x >= clip.x && at.y >= clip.y && at.x + size.width <= clip.x + clip.width &&
                          at.y + size.height <= clip.y + clip.height;
    if (!is_thin || !is_whole)
        return draw_rows(raster, at);
    if (pitch != raster.pitch)
        list_dots(raster.pitch);
    std::uint32_t* corner = raster.pixels + std::ptrdiff_t{at.y} * pitch + at.x;
    std::size_t next = 0;
    for (const auto [color, end] : inks) {
#pragma GCC unroll 8
        for (; next < end; ++next)
            corner[dots[next]] = color;
    }
}

} // namespace wend
