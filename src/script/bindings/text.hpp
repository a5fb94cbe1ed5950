#pragma once

#include <wend/script/scripts.hpp>

namespace wend {

/// `wend.text`, and the log as scripts write and read it.
void bind_text(Scripts& scripts);

/// Adds the fonts that game.lua lists. Throws an Error for a mistake.
void define_fonts(Fonts& fonts, const Value& definitions);

/// Lays out a call's text in the `TextStyle` that a script gave.
[[nodiscard]] TextMark text_mark(Fonts& fonts, const Call& call, int text_index, int style_index);

/// White for nil.
[[nodiscard]] Color read_color(const Value& value, std::string_view name);

} // namespace wend
