#include <wend/formats/ldtk/entity_picture.hpp>

#include <algorithm>
#include <cmath>

namespace wend::ldtk {
namespace {

constexpr std::size_t most_repeats = 1 << 16;

/// Along one axis: pixels from a place in the image, and where they go.
struct Strip {
    int from = 0, length = 0, at = 0;
};

/// A tile's two borders at the ends, and what lies between them repeated.
std::vector<Strip> repeated(int from, int length, int first, int last, int room) {
    first = std::min({first, length, room});
    last = std::min({last, length - first, room - first});
    std::vector<Strip> strips = {{from, first, 0}, {from + length - last, last, room - last}};
    const int middle = length - first - last;
    for (int at = first; middle > 0 && at < room - last; at += middle)
        strips.push_back({from + first, std::min(middle, room - last - at), at});
    std::erase_if(strips, [](const Strip& strip) { return strip.length == 0; });
    return strips;
}

/// As much of a tile as there is room for, with the pivots of the two in one place.
std::vector<Strip> cropped(int from, int length, double pivot, int room) {
    const int kept = std::min(length, room);
    const auto share = [&](int spare) { return static_cast<int>(std::lround(spare * std::clamp(pivot, 0.0, 1.0))); };
    return {{from + share(length - kept), kept, share(room - kept)}};
}

} // namespace

std::optional<Collage> entity_picture(const Node& definition, Rect part, MapPoint box, MapPoint pivot) {
    const std::string& mode = definition["tileRenderMode"].text();
    const bool repeats = mode == "Repeat" || mode == "NineSlice";
    if (!repeats && mode != "Cover" && mode != "FullSizeCropped")
        return std::nullopt;
    const double scale = mode == "Cover" ? std::max({box.x / part.width, box.y / part.height, 1e-6}) : 1;
    const auto pixels = [&](double length) { return std::max(static_cast<int>(std::lround(length / scale)), 1); };
    Collage collage{{pixels(box.x), pixels(box.y)}};
    const auto [width, height] = collage.size;
    // Top, right, bottom and left.
    const auto border = [&](std::size_t side) {
        return mode == "NineSlice" ? definition["nineSliceBorders"].item(side).integer(0, limits::image_side, 0) : 0;
    };
    const std::vector<Strip> columns = repeats ? repeated(part.x, part.width, border(3), border(1), width)
                                               : cropped(part.x, part.width, pivot.x, width);
    const std::vector<Strip> rows = repeats ? repeated(part.y, part.height, border(0), border(2), height)
                                            : cropped(part.y, part.height, pivot.y, height);
    if (std::max(width, height) > limits::image_side || std::uint64_t{columns.size()} * rows.size() > most_repeats)
        fail("the entity is {} x {} px; the limit for its tile's mode is {} a side, and {} repeats", width, height,
             limits::image_side, most_repeats);
    for (const Strip& row : rows) {
        for (const Strip& column : columns)
            collage.scraps.push_back({{column.from, row.from, column.length, row.length}, {column.at, row.at}});
    }
    return collage;
}

} // namespace wend::ldtk
