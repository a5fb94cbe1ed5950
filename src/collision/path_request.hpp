#pragma once

#include <wend/base/direction.hpp>
#include <wend/collision/obstacle.hpp>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace wend {

/// Stairs. A body on either floor whose centre is in the box is on `high` in the half toward `up`, and else on `low`.
struct FloorLink {
    Box box;
    int low = 0, high = 1;
    Direction up = Direction::up;

    [[nodiscard]] bool joins(int floor) const { return floor == low || floor == high; }
    /// The floor of a body that comes to have its centre there.
    [[nodiscard]] int floor_at(Vec2 centre, int floor) const {
        if (!joins(floor) || !box.contains(centre))
            return floor;
        return (centre - box.centre()).dot(unit_vector(up)) > 0 ? high : low;
    }
};

struct Waypoint {
    Vec2 centre;
    int floor = 0;

    bool operator==(const Waypoint&) const = default;
};

struct PathRequest {
    Box body;
    int floor = 0;
    std::uint32_t type = 0;
    Vec2 goal;                     ///< For the body's centre.
    std::optional<int> goal_floor; ///< Any floor will do by default.
    Fixed within;                  ///< How near the goal is near enough.
    bool avoids_unsafe = true;
    std::span<const FloorLink> links;
    /// Appends the solid entities that touch a region, other than the body itself. May be empty.
    std::function<void(const Box& region, int floor, std::vector<Obstacle>&)> add_solids;
};

} // namespace wend
