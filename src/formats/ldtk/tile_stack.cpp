#include <wend/formats/ldtk/tile_stack.hpp>

#include <wend/base/limits.hpp>

namespace wend::ldtk {
namespace {

bool overlap(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

bool is_drawn_before(TileIndex a, TileIndex b) {
    return std::pair(a.y, a.x) < std::pair(b.y, b.x);
}

} // namespace

TileRange TileStack::squares_under(Rect area) const {
    return {floor_divide(area.x, square_side), floor_divide(area.y, square_side),
            floor_divide(area.x + area.width - 1, square_side) + 1,
            floor_divide(area.y + area.height - 1, square_side) + 1};
}

std::size_t TileStack::least_depth(TileIndex home, Rect area) const {
    std::size_t depth = 0;
    for (const TileIndex square : squares_under(area)) {
        const auto found = by_square.find({square.y, square.x});
        if (found == by_square.end())
            continue;
        for (const Placed& earlier : found->second) {
            if (overlap(earlier.area, area))
                depth = std::max(depth, earlier.depth + (is_drawn_before(earlier.home, home) ? 0 : 1));
        }
    }
    return depth;
}

void TileStack::add(Cell cell, TileIndex home, Rect area, double alpha) {
    const double opacity = blank.opacity * alpha;
    std::size_t depth = least_depth(home, area);
    while (depth < layers.size() && (layers[depth].opacity != opacity || !layers[depth].cells.at(home).empty()))
        ++depth;
    if (depth == layers.size()) {
        if (depth == limits::layers)
            fail("layer \"{}\" stacks its tiles deeper than the limit of {}", blank.name, limits::layers);
        layers.emplace_back(blank).opacity = opacity;
    }
    layers[depth].cells.set(home, cell);
    for (const TileIndex square : squares_under(area))
        by_square[{square.y, square.x}].push_back({area, home, depth});
}

std::vector<Layer> TileStack::take_layers() {
    if (layers.empty())
        layers.push_back(blank);
    return std::move(layers);
}

} // namespace wend::ldtk
