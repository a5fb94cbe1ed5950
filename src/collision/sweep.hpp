#pragma once

#include <wend/collision/obstacle.hpp>

#include <optional>
#include <span>

// Moving a box among obstacles. No move enters or passes through one, at any speed. A box that starts inside an
// obstacle may move out of it or along it, but no deeper, unless its shortest way out is barred.

namespace wend {

struct Hit {
    std::uint32_t owner = no_owner;
    Vec2 normal; ///< One pixel long, out of the obstacle.
};

struct Move {
    Vec2 moved;
    std::optional<Hit> hit; ///< The first thing that stopped or deflected it.
    /// It was halted, or lost an axis to an upright wall: not merely eased round a corner or slid along a slope.
    bool stopped = false;
};

/// The region whose obstacles can matter to a sweep, slide or walk.
[[nodiscard]] Box reach_of(const Box& box, Vec2 delta, Fixed cornering);

/// Moves in a straight line, and stops flush at the first hit.
[[nodiscard]] Move sweep(const Box& box, Vec2 delta, std::span<const Obstacle> obstacles);

/// Goes on along whatever it hits. A move along one axis follows a slope at over half its speed, and rounds the tip of
/// a polygon or an ellipse.
[[nodiscard]] Move slide(const Box& box, Vec2 delta, std::span<const Obstacle> obstacles);

/// Slides; and where a move along one axis is blocked, eases sideways if a shift of at most `cornering` clears the way.
/// Of two equal shifts it takes the one to its right. It never covers more than the length of `delta`.
[[nodiscard]] Move walk(const Box& box, Vec2 delta, Fixed cornering, std::span<const Obstacle> obstacles);

struct RayHit {
    Vec2 point;
    std::uint32_t owner = no_owner;
};

/// The first obstacle on a line. A ray may skim a wall, but not pass between two that touch.
[[nodiscard]] std::optional<RayHit> cast_ray(Vec2 from, Vec2 to, std::span<const Obstacle> obstacles);

} // namespace wend
