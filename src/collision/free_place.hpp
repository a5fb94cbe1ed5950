#pragma once

#include <wend/collision/terrain.hpp>

#include <functional>
#include <optional>

namespace wend {

/// The smallest shift that puts a box clear of walls, inside the map, and where `accept` (if given) agrees: zero where
/// it is fine already. Searches outward over the whole map if need be.
///
/// It is exact among upright walls. Round slopes, and whatever `accept` refuses, it is flush and within a tile of the
/// smallest.
[[nodiscard]] std::optional<Vec2> nearest_free_offset(const Terrain& terrain, const Box& box, int floor,
                                                      std::uint32_t type,
                                                      const std::function<bool(const Box&)>& accept);

} // namespace wend
