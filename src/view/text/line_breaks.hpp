#pragma once

#include <cstddef>
#include <string_view>

namespace wend {

/// Where a word may be divided. It shows as a hyphen there, and otherwise not at all.
constexpr char32_t soft_hyphen = 0xad;

/// Whether a character is a gap that may hang past a line's end. A no-break space is not.
[[nodiscard]] bool is_space(char32_t code);

/// Whether it is drawn on the character before it, as a separate accent is.
[[nodiscard]] bool is_combining(char32_t code);

/// Whether it has no picture and no width.
[[nodiscard]] bool is_invisible(char32_t code);

/// Whether a line may end before that character of a paragraph, which is not its first: after a space or a dash, and
/// anywhere in Chinese or Japanese, but never so as to part a bracket, a quotation mark or punctuation from its word.
/// The rules are those of Unicode's annex 14 for these scripts.
[[nodiscard]] bool may_break_before(std::u32string_view paragraph, std::size_t index);

} // namespace wend
