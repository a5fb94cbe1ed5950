#pragma once

#include <wend/collision/obstacle.hpp>

#include <span>

namespace wend {

/// One straight part of a move.
struct Stride {
    Vec2 moved;
    const Obstacle* obstacle = nullptr; ///< What cut it short.
    Vec2 normal;                        ///< Of the face that it hit, at any length.
};

/// As much of `delta` as a box can move.
[[nodiscard]] Stride stride(const Box& box, Vec2 delta, std::span<const Obstacle> obstacles);

} // namespace wend
