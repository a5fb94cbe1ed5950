#include <wend/base/color.hpp>

#include <fmt/format.h>

#include <charconv>

namespace wend {

std::optional<Color> Color::parse(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9))
        return std::nullopt;
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end)
        return std::nullopt;
    if (text.size() == 7)
        bits = bits << 8U | 0xffU;
    const auto byte = [bits](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

std::string Color::to_string() const {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", red, green, blue);
    return alpha == 255 ? opaque : fmt::format("{}{:02x}", opaque, alpha);
}

} // namespace wend
