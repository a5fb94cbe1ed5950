#pragma once

namespace wend {

/// Whether a character is a gap that may hang past a line's end. A no-break space is not.
[[nodiscard]] bool is_space(char32_t code);

/// Whether it is drawn on the character before it, as a separate accent is.
[[nodiscard]] bool is_combining(char32_t code);

/// Whether it has no picture and no width.
[[nodiscard]] bool is_invisible(char32_t code);

/// Whether a line may end between two characters: after a space or a dash, and anywhere in Chinese or Japanese but
/// before closing punctuation and small kana, or after an opening bracket (kinsoku).
[[nodiscard]] bool may_break_between(char32_t before, char32_t after);

} // namespace wend
