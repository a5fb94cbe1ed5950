#include <wend/collision/pieces.hpp>

#include <wend/base/portable_math.hpp>

#include <cmath>
#include <iterator>

namespace wend {
namespace {

void append(std::vector<Piece>& pieces, std::vector<Piece> more) {
    pieces.insert(pieces.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// An ellipse or a capsule as a polygon, which strays from it by about a fifth of a pixel.
std::vector<MapPoint> rounded_outline(const MapObject& shape) {
    const MapPoint half{std::abs(shape.width) / 2, std::abs(shape.height) / 2};
    const double narrow = std::min(half.x, half.y);
    const MapPoint radius = shape.shape == ShapeKind::capsule ? MapPoint{narrow, narrow} : half;
    const auto steps = static_cast<int>(std::clamp(std::ceil(1.25 * std::sqrt(std::max(radius.x, radius.y))), 3., 32.));
    std::vector<MapPoint> points;
    for (const MapPoint side : {MapPoint{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        for (int step = 0; step <= steps; ++step) {
            const int from_level = side.x == side.y ? step : steps - step;
            const double across = portable::turn(90.0 * (steps - from_level) / steps).sine;
            const double down = portable::turn(90.0 * from_level / steps).sine;
            points.push_back(shape.to_layer({shape.width / 2 + side.x * (half.x - radius.x + radius.x * across),
                                             shape.height / 2 + side.y * (half.y - radius.y + radius.y * down)}));
        }
    }
    return points;
}

/// A tile's shapes as its picture is drawn into a frame of that size, or at its own size for none. They are flipped,
/// and `place` gets their points relative to the frame's bottom left.
std::vector<Piece> pieces_of_tile(const Map& map, Cell cell, std::optional<MapPoint> frame,
                                  const std::function<MapPoint(MapPoint)>& place) {
    const TileRef ref = map.resolve(cell);
    const Tile* tile = ref.tileset != nullptr ? ref.tileset->tile(ref.id) : nullptr;
    if (tile == nullptr || tile->shapes.empty())
        return {};
    const Tileset& tileset = *ref.tileset;
    const Rect source = tileset.picture(ref.id).source;
    const Size whole = source.width > 0 && source.height > 0 ? Size{source.width, source.height} : tileset.tile_size;
    const MapPoint own{static_cast<double>(std::max(whole.width, 1)), static_cast<double>(std::max(whole.height, 1))};

    const MapPoint size = frame.value_or(own);
    MapPoint scale{size.x / own.x, size.y / own.y};
    if (tileset.keeps_aspect)
        scale.x = scale.y = std::min(scale.x, scale.y);
    const bool is_turned = cell.has(Cell::flip_diagonal);
    const MapPoint centre = is_turned ? MapPoint{size.y / 2, -size.x / 2} : MapPoint{size.x / 2, -size.y / 2};

    const auto draw = [&](MapPoint point) {
        point = {(point.x - own.x / 2) * scale.x, (point.y - own.y / 2) * scale.y};
        if (is_turned)
            std::swap(point.x, point.y);
        return place({centre.x + tileset.offset.x * scale.x + (cell.has(Cell::flip_x) ? -point.x : point.x),
                      centre.y + tileset.offset.y * scale.y + (cell.has(Cell::flip_y) ? -point.y : point.y)});
    };
    std::vector<Piece> pieces;
    for (const MapObject& shape : tile->shapes)
        append(pieces, pieces_of_shape(shape, draw));
    return pieces;
}

} // namespace

std::vector<Piece> pieces_of_shape(const MapObject& shape, const std::function<MapPoint(MapPoint)>& place) {
    if (shape.shape == ShapeKind::point)
        return {};
    const bool is_round = shape.shape == ShapeKind::ellipse || shape.shape == ShapeKind::capsule;
    std::vector<Vec2> points;
    for (const MapPoint point : is_round ? rounded_outline(shape) : shape.outline()) {
        const MapPoint placed = place(point);
        points.push_back(Vec2::round(placed.x, placed.y));
    }
    if (shape.shape != ShapeKind::polyline)
        return pieces_of_polygon(std::move(points));
    std::vector<Piece> pieces;
    for (std::size_t end = 1; end < points.size(); ++end)
        append(pieces, pieces_of_polygon({points[end - 1], points[end]}));
    return pieces;
}

std::vector<Piece> pieces_of_cell(const Map& map, Cell cell, Size grid) {
    const Tileset* tileset = map.resolve(cell).tileset;
    std::optional<MapPoint> frame;
    if (tileset != nullptr && tileset->fits_grid)
        frame = {static_cast<double>(grid.width), static_cast<double>(grid.height)};
    return pieces_of_tile(map, cell, frame, [&](MapPoint point) { return MapPoint{point.x, point.y + grid.height}; });
}

std::vector<Piece> pieces_of_tile_object(const Map& map, const Layer& layer, const MapObject& object) {
    return pieces_of_tile(map, object.tile, MapPoint{object.width, object.height}, [&](MapPoint point) {
        const MapPoint placed = object.to_layer(
            {point.x - object.anchor.x * object.width, point.y + (1 - object.anchor.y) * object.height});
        return MapPoint{placed.x + layer.offset.x, placed.y + layer.offset.y};
    });
}

} // namespace wend
