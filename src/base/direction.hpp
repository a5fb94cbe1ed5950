#pragma once

#include <wend/base/geometry.hpp>

#include <array>
#include <string_view>

namespace wend {

enum class Direction : std::uint8_t { up, down, left, right, up_left, up_right, down_left, down_right };

inline constexpr std::array<std::string_view, 8> direction_names = {"up",      "down",     "left",      "right",
                                                                    "up_left", "up_right", "down_left", "down_right"};

[[nodiscard]] constexpr std::string_view name_of(Direction direction) {
    return direction_names[static_cast<std::size_t>(direction)];
}

/// Throws an Error that suggests the nearest name.
[[nodiscard]] Direction direction_named(std::string_view name);

/// A vector one pixel long.
[[nodiscard]] Vec2 unit_vector(Direction direction);

/// The nearest of the eight directions to a vector that is not zero.
[[nodiscard]] Direction nearest_direction(Vec2 vector);

/// The nearest of the four directions. On or near a diagonal, `current` is kept where it is one of the two.
[[nodiscard]] Direction nearest_cardinal(Vec2 vector, Direction current);

} // namespace wend
