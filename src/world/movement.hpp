#pragma once

#include <wend/world/world.hpp>

namespace wend {

/// Appends the solid entities in a region that can stop this body. An obstacle's owner is its entity's slot.
void add_solids(World& world, Entity body, const Box& region, int floor, std::vector<Obstacle>& out);

/// What a move would do: it slides along whatever it meets, and rounds corners within `cornering`.
[[nodiscard]] Move probe(World& world, Entity body, Vec2 delta, Fixed cornering = {});

/// Makes that move, and queues `blocked` where it is stopped.
Move move(World& world, Entity body, Vec2 delta, Fixed cornering = {});

/// The entity that a move hit. None for a wall, or for no hit.
[[nodiscard]] Entity entity_hit(World& world, const Move& move);

[[nodiscard]] Fixed cornering_of(const World& world, const Walker& walker);

/// Turns a walker to face along its heading, and queues `walk` or `stop` when that changes.
void show_heading(World& world, Entity entity, Vec2 heading);

/// Queues a footstep for each stride walked.
void count_steps(World& world, Entity entity, Vec2 moved);

/// Changes a body's velocity by an impulse over its mass.
void add_impulse(Entity body, Vec2 impulse);

/// Moves everything that walks or has a velocity, the leader first. Followers walk later, on its trail.
void move_bodies(World& world);

} // namespace wend
