#include <wend/collision/faces.hpp>
#include <wend/collision/sweep.hpp>

namespace wend {
namespace {

constexpr unsigned on_left = 1, on_right = 2, on_both = 3;

/// The sides of a ray's line on which an obstacle has a corner.
unsigned sides_of(Vec2 from, Vec2 delta, const Obstacle& obstacle) {
    const auto [left, top, right, bottom] = obstacle.bounds;
    unsigned sides = 0;
    const auto note = [&](Vec2 corner) {
        if (const std::int64_t turn = cross(delta, corner - from); turn != 0)
            sides |= turn < 0 ? on_left : on_right;
    };
    for (const Vec2 corner : obstacle.corners)
        note(corner + obstacle.bounds.corner());
    if (obstacle.corners.empty()) {
        for (const Vec2 corner : {Vec2{left, top}, {right, top}, {right, bottom}, {left, bottom}})
            note(corner);
    }
    return sides;
}

/// Where a ray is in or on an obstacle. Merely starting or ending on one does not count.
std::optional<Crossing> meeting(Vec2 from, Vec2 delta, const Obstacle& obstacle) {
    const std::optional<Crossing> crossing = crossing_of(Box::at(from, {}), delta, obstacle);
    return crossing && crossing->leave.part > 0 && crossing->enter.part < crossing->enter.whole ? crossing
                                                                                                : std::nullopt;
}

} // namespace

std::optional<RayHit> cast_ray(Vec2 from, Vec2 to, std::span<const Obstacle> obstacles) {
    const Vec2 delta = to - from;
    Share first{1, 1};
    const Obstacle* hit = nullptr;
    for (const Obstacle& obstacle : obstacles) {
        const std::optional<Crossing> crossing = meeting(from, delta, obstacle);
        if (!crossing || crossing->enter.compare(first) >= 0)
            continue;
        const unsigned sides = sides_of(from, delta, obstacle);
        // A ray that skims this one is stopped where it also skims another on its other side.
        const auto closes_the_seam = [&](const Obstacle& other) {
            const std::optional<Crossing> second = meeting(from, delta, other);
            return second && second->enter.compare(crossing->enter) <= 0 &&
                   crossing->enter.compare(second->leave) <= 0 && (sides | sides_of(from, delta, other)) == on_both;
        };
        if (!crossing->grazes || sides == on_both || std::any_of(obstacles.begin(), obstacles.end(), closes_the_seam)) {
            first = crossing->enter;
            hit = &obstacle;
        }
    }
    return hit != nullptr ? std::optional(RayHit{from + first.of(delta), hit->owner}) : std::nullopt;
}

} // namespace wend
