#pragma once

#include <wend/collision/path_request.hpp>
#include <wend/collision/terrain.hpp>

namespace wend {

/// What stands round some part of a path, and exactly where the path's body can go among it.
class Clearance {
public:
    /// How much of a body must stay off unsafe ground.
    enum class Footing : std::uint8_t {
        firm,  ///< All of it, or a tile's worth of a larger one.
        centre ///< For a path's ends, which may lie at a pit's brink.
    };

    void reset(const Terrain& terrain, const PathRequest& request);

    [[nodiscard]] Box body_at(Vec2 centre) const { return body.moved(centre); }
    [[nodiscard]] Box feet_at(Vec2 centre, Footing footing = Footing::firm) const;
    [[nodiscard]] bool avoids(GroundId ground) const;

    /// Gathers what a body could meet on a floor with its centre anywhere in a region.
    void look_round(const Box& centres, int floor);
    /// Among what was gathered last.
    [[nodiscard]] bool can_stand(Vec2 centre, Footing footing) const;

    /// Whether the body can walk straight from one waypoint to the other, and be on its floor when it gets there.
    [[nodiscard]] bool can_walk(Waypoint from, Waypoint to, Footing footing);
    /// The same, for a walk on one floor that lies within the region gathered last.
    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to, Footing footing) const;

    std::vector<Obstacle> walls, pits;

private:
    [[nodiscard]] bool can_walk_on(int floor, Vec2 from, Vec2 to, Footing footing);

    const Terrain* terrain = nullptr;
    const PathRequest* request = nullptr;
    Box body, feet; ///< Round the origin.
};

/// The box round a line.
[[nodiscard]] constexpr Box box_between(Vec2 one, Vec2 other) {
    return Box::at(one, {}).joined(Box::at(other, {}));
}

} // namespace wend
