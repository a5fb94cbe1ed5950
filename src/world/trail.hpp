#pragma once

#include <wend/world/world.hpp>

// Followers walk the crumbs that the leader leaves. A crumb on a platform moves with it, and one over a pit is no place
// to stop, so they board, hop and wait just where the leader showed that it could be done.

namespace wend {

/// Forgets the trail, and begins a new one where the leader stands.
void restart_trail(World& world);

/// Whether the follower is somewhere that it could stay.
[[nodiscard]] bool is_at_rest(const World& world, const Follower& follower);

/// Teleports a member to the last place on the trail where it can stand.
void put_at_foothold(World& world, Entity member);

/// Adds the leader's place to the trail, and walks each follower along it.
void move_followers(World& world);

} // namespace wend
