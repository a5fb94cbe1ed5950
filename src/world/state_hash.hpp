#pragma once

#include <wend/world/world.hpp>

namespace wend {

/// Covers the tick, the map's path, the random generator, the party, and each awake entity's serial, position,
/// velocity, floor, parent and state. Recordings store it, so what it covers must never change.
[[nodiscard]] std::uint64_t state_hash(World& world);

} // namespace wend
