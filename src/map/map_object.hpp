#pragma once

#include <wend/base/color.hpp>
#include <wend/base/value.hpp>
#include <wend/map/cell.hpp>
#include <wend/map/map_text.hpp>

#include <memory>
#include <string>
#include <vector>

namespace wend {

/// Pixels as a map file gives them, before they are rounded into the world.
struct MapPoint {
    double x = 0, y = 0;

    bool operator==(const MapPoint&) const = default;
};

enum class ShapeKind : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };

/// An object of an object layer, or one of a tile's collision shapes.
struct MapObject {
    int id = 0;
    int line = 0; ///< In its file, where that is known.
    std::string name;
    std::string class_name; ///< Its own, or else its template's or its tile's.
    ShapeKind shape = ShapeKind::rectangle;
    double x = 0, y = 0; ///< What it turns about, without its layer's offset. Its top left, but see `anchor`.
    double width = 0, height = 0;
    double rotation = 0; ///< Degrees clockwise.
    MapPoint anchor;     ///< Where x and y lie in its box, as shares of its size: {0, 1} for most tile objects.
    std::vector<MapPoint> points; ///< Of a polygon or polyline, relative to x and y.
    Cell tile;
    bool visible = true;
    double opacity = 1; ///< Of its tile or text, times its layer's.
    /// Its own, over its template's, its tile's and its class's. A file is its path as written in the map, a colour
    /// is "#rrggbb" or "#rrggbbaa", an object is its id, and a class is a table.
    Value properties;
    std::shared_ptr<const MapText> text; ///< Of a text object.

    /// Where a point lies once the object is turned and placed. `local` is relative to x and y.
    [[nodiscard]] MapPoint to_layer(MapPoint local) const;
    /// The points of a polygon or polyline, or the corners of any other shape's box: turned and placed.
    [[nodiscard]] std::vector<MapPoint> outline() const;
};

} // namespace wend
