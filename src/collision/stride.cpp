#include <wend/collision/stride.hpp>

#include <wend/collision/faces.hpp>

#include <limits>

namespace wend {
namespace {

/// The face by which a box inside an obstacle is soonest out. Of equals, the one that `delta` leads to.
Face nearest_face(const Box& box, Vec2 delta, const Obstacle& obstacle) {
    Face nearest;
    double least = std::numeric_limits<double>::infinity();
    each_face(box, obstacle, [&](const Face& face) {
        const double depth = static_cast<double>(-face.gap) / exact_length(face.normal);
        if (depth < least || (depth == least && face.normal.dot(delta) > nearest.normal.dot(delta))) {
            least = depth;
            nearest = face;
        }
    });
    return nearest;
}

/// Whether leaving an obstacle by that face leads into another. Only walls count as barring the way out of a wall.
bool is_barred(const Box& box, const Obstacle& obstacle, const Face& exit, std::span<const Obstacle> obstacles) {
    if (obstacle.is_map_edge)
        return false;
    const double scale = static_cast<double>(-exit.gap) / static_cast<double>(exit.normal.dot(exit.normal));
    const Box outside = box.moved(Vec2::round(exit.normal.x.to_double() * scale, exit.normal.y.to_double() * scale));
    return std::any_of(obstacles.begin(), obstacles.end(), [&](const Obstacle& other) {
        if (&other == &obstacle || (obstacle.owner == no_owner && other.owner != no_owner) || !overlaps(outside, other))
            return false;
        return !overlaps(box, other) || nearest_face(box, exit.normal, other).normal.dot(exit.normal) < 0;
    });
}

/// Of two hits at one instant, a whole face counts before a corner, which may be a seam, and a slope before a wall.
bool is_before(const Crossing& one, const Crossing& other) {
    if (const std::int64_t order = one.enter.compare(other.enter); order != 0)
        return order < 0;
    if (one.at_corner != other.at_corner)
        return other.at_corner;
    return one.face.is_slope() && !other.face.is_slope();
}

/// A share of a move in whole raw units. Rounding can never enter a box, but it can enter a slope.
Vec2 rounded_clear(const Box& box, Vec2 delta, Share share, std::span<const Obstacle> obstacles) {
    const auto is_clear = [&](Vec2 moved) {
        return std::none_of(obstacles.begin(), obstacles.end(), [&](const Obstacle& each) {
            return overlaps(box.moved(moved), each) && !overlaps(box, each);
        });
    };
    const Vec2 across{{delta.x.sign()}, {}};
    const Vec2 down{{}, {delta.y.sign()}};
    for (Vec2 moved = share.of(delta); !moved.is_zero(); moved = moved / 2) {
        for (const Vec2 nudge : {Vec2{}, across, down}) {
            if (is_clear(moved + nudge))
                return moved + nudge;
        }
    }
    return {};
}

} // namespace

Stride stride(const Box& box, Vec2 delta, std::span<const Obstacle> obstacles) {
    const Box swept = box.joined(box.moved(delta));
    const Obstacle* hit = nullptr;
    Crossing first;
    bool is_near_slopes = false;
    for (const Obstacle& obstacle : obstacles) {
        if (!swept.overlaps(obstacle.bounds))
            continue;
        is_near_slopes = is_near_slopes || !obstacle.corners.empty();
        std::optional<Crossing> crossing = crossing_of(box, delta, obstacle);
        if (!crossing || crossing->grazes)
            continue;
        if (crossing->face.normal.is_zero()) {
            crossing->face = nearest_face(box, delta, obstacle);
            if (crossing->face.normal.dot(delta) >= 0 || is_barred(box, obstacle, crossing->face, obstacles))
                continue;
        }
        if (hit == nullptr || is_before(*crossing, first)) {
            hit = &obstacle;
            first = *crossing;
        }
    }
    if (hit == nullptr)
        return {delta};
    if (first.enter.part == 0)
        return {{}, hit, first.face.normal};
    return {is_near_slopes ? rounded_clear(box, delta, first.enter, obstacles) : first.enter.of(delta), hit,
            first.face.normal};
}

} // namespace wend
