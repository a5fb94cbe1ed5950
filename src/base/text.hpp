#pragma once

#include <string>
#include <string_view>

namespace wend {

/// Only A to Z change, whatever the locale.
[[nodiscard]] inline std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lowered;
}

/// Some editors begin a UTF-8 file with one.
[[nodiscard]] constexpr std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

} // namespace wend
