#pragma once

#include <algorithm>
#include <string_view>

// For reading LuaLS's notation, in which brackets hold their parts together.

namespace wend::notation {

[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(" \r"), text.size());
    return text.substr(start, text.find_last_not_of(" \r") + 1 - start);
}

/// Removes and returns the text up to the first of these characters that stands outside any brackets.
inline std::string_view take(std::string_view& text, std::string_view separators) {
    std::size_t end = 0;
    for (int depth = 0; end < text.size() && (depth != 0 || separators.find(text[end]) == std::string_view::npos);
         ++end) {
        const char letter = text[end];
        depth += letter == '(' || letter == '<' || letter == '{' ? 1 : 0;
        depth -= letter == ')' || letter == '>' || letter == '}' ? 1 : 0;
    }
    const std::string_view part = trimmed(text.substr(0, end));
    text = trimmed(text.substr(std::min(end + 1, text.size())));
    return part;
}

} // namespace wend::notation
