#pragma once

#include <wend/map/map.hpp>

#include <optional>

namespace wend {

/// Where a map lies in a world, in pixels. A world may be far larger than any one map's coordinates.
struct WorldPlace {
    static constexpr double farthest = 1e12;

    double x = 0, y = 0, width = 0, height = 0;

    /// This place in the pixels of a map at `origin`, where it touches that map's bounds.
    [[nodiscard]] std::optional<Box> beside(const WorldPlace& origin, const Box& bounds) const {
        const double left = x - origin.x, top = y - origin.y;
        if (left > bounds.right.to_double() || left + width < bounds.left.to_double() ||
            top > bounds.bottom.to_double() || top + height < bounds.top.to_double())
            return std::nullopt;
        return Box::at(Vec2::round(left, top), Vec2::round(width, height));
    }
};

} // namespace wend
