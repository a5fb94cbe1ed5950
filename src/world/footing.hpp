#pragma once

#include <wend/world/world.hpp>

namespace wend {

/// The part of a body that touches the ground.
[[nodiscard]] Box footprint_of(Entity body);

/// Gives each body on stairs the floor of the half that it is in.
void climb_stairs(World& world);

/// Queues an event for each body that now stands wholly on a new ground, or has nothing but a pit under it.
void track_grounds(World& world);

/// Puts a body back where it last stood wholly on safe ground, or on the nearest such ground.
void return_to_safety(World& world, Entity body);

} // namespace wend
