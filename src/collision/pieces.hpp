#pragma once

#include <wend/collision/obstacle.hpp>
#include <wend/map/map.hpp>

#include <functional>
#include <vector>

namespace wend {

/// A convex part of a wall. It owns what an Obstacle only points to.
struct Piece {
    Box bounds;
    std::vector<Vec2> corners; ///< As in an Obstacle.

    [[nodiscard]] Obstacle at(Vec2 offset) const { return {.bounds = bounds.moved(offset), .corners = corners}; }
};

/// Cuts a polygon, which may be concave or cross itself, into convex pieces.
[[nodiscard]] std::vector<Piece> pieces_of_polygon(std::vector<Vec2> points);

/// An object's shape, each of its points put through `place`. A polyline is a row of thin walls; a point is nothing.
[[nodiscard]] std::vector<Piece> pieces_of_shape(const MapObject& shape,
                                                 const std::function<MapPoint(MapPoint)>& place);

/// The collision shapes of a tile in a layer of that grid, relative to the top left of its cell.
[[nodiscard]] std::vector<Piece> pieces_of_cell(const Map& map, Cell cell, Size grid);

/// The collision shapes of a tile object's tile, in the map.
[[nodiscard]] std::vector<Piece> pieces_of_tile_object(const Map& map, const Layer& layer, const MapObject& object);

} // namespace wend
