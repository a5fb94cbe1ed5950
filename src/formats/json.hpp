#pragma once

#include <wend/base/error.hpp>
#include <wend/base/value.hpp>

#include <string>
#include <string_view>

namespace wend {

/// `start` is where the text is: its file, and its first line where that is not line 1. A null field is left out.
/// Throws an Error with the line of a syntax error.
[[nodiscard]] Value parse_json(std::string_view text, const Place& start);

/// On one line, unless `indent` gives the spaces for each level. Keys are sorted. Numbers read back exactly, and 1.0
/// stays a float. Bytes that are not UTF-8 become U+FFFD. Throws an Error for NaN, an infinity or a script's own value.
[[nodiscard]] std::string to_json(const Value& value, int indent = 0);

/// Whether JSON can hold these bytes as they are.
[[nodiscard]] bool is_utf8(std::string_view text);

} // namespace wend
