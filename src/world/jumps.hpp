#pragma once

#include <wend/world/world.hpp>

namespace wend {

/// Sends a body through the air. A jump over walls that would end inside one is refused, with false.
bool start_jump(World& world, Entity body, Jump jump);

/// How high an arc is, part of the way along.
[[nodiscard]] Fixed arc_height(Fixed peak, int elapsed, int ticks);

/// Carries each jumping body along its arc, and queues `land` at the end.
void fly_jumps(World& world);

} // namespace wend
