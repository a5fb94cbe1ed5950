#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wend {

/// Not premultiplied. The default is opaque white, which as a tint changes nothing.
struct Color {
    std::uint8_t red = 255, green = 255, blue = 255, alpha = 255;

    /// Reads "#rrggbb" or "#rrggbbaa", the form that scripts use.
    [[nodiscard]] static std::optional<Color> parse(std::string_view text);
    /// The form that `parse` reads, without the alpha where it is opaque.
    [[nodiscard]] std::string to_string() const;

    constexpr Color operator*(Color other) const {
        const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
        return {times(red, other.red), times(green, other.green), times(blue, other.blue), times(alpha, other.alpha)};
    }
    constexpr bool operator==(const Color&) const = default;
};

} // namespace wend
