#pragma once

#include <wend/map/map_object.hpp>
#include <wend/world/components.hpp>

// A frame lies some fraction of the way from the last tick but one to the last.

namespace wend {

[[nodiscard]] inline double between_ticks(Fixed previous, Fixed last, double fraction) {
    return previous.to_double() + (last - previous).to_double() * fraction;
}

[[nodiscard]] inline MapPoint between_ticks(Vec2 previous, Vec2 last, double fraction) {
    return {between_ticks(previous.x, last.x, fraction), between_ticks(previous.y, last.y, fraction)};
}

[[nodiscard]] inline MapPoint between_ticks(const Position& position, double fraction) {
    return between_ticks(position.previous, position.at, fraction);
}

} // namespace wend
