#pragma once

#include <wend/world/world.hpp>

namespace wend {

/// A way for a body from where it is to a position, round walls, solids and, unless it flies, pits.
[[nodiscard]] std::optional<std::vector<Waypoint>> find_path(World& world, Entity body, const Route& route);

/// Sets a walker off. False, with the route blocked, where there is no way.
bool start_route(World& world, Entity walker, Route route);
/// The same for one of a crowd: characters are left out of the search, and it gives up where it would search again.
bool start_rough_route(World& world, Entity walker, Route route);

[[nodiscard]] inline bool is_on_route(Entity entity) {
    return entity.has<Route>() && entity.get<Route>().status == RouteStatus::walking;
}

/// Ends any scripted walk, with no outcome, and stands still.
void stop_walking(Entity entity);

/// A walker's speed: its route's, or else its own.
[[nodiscard]] Fixed speed_of(Entity walker);

/// A step, cut short where it would pass the next waypoint.
[[nodiscard]] Vec2 without_overshoot(Entity walker, Vec2 step);

/// Heads each walker for its next waypoint. One that gets no nearer looks for another way, and in the end gives up.
void follow_routes(World& world);

} // namespace wend
