#include <wend/view/text/line_breaks.hpp>

namespace wend {
namespace {

constexpr std::u32string_view opening = U"([{¡¿‚„（［｛〔〈《「『【〘〖〝｟｢";
constexpr std::u32string_view closing = U"!),.:;?]}/、。，．！？）］｝〕〉》」』】〙〗〟｠｡｣､";
/// Which way these face depends on the language, so they are judged by what is beside them.
constexpr std::u32string_view initial_quotes = U"«‹‘“", final_quotes = U"»›’”", plain_quotes = U"\"'";
constexpr std::u32string_view glue = U"\u00a0\u202f\u2060\u2011";
/// Unless a space comes between.
constexpr std::u32string_view never_first = U"%’”»›…‥・：；ー～〜゠々〻ゝゞヽヾ゛゜ぁぃぅぇぉっゃゅょゎゕゖ"
                                            U"ァィゥェォッャュョヮヵヶ％℃";
constexpr std::u32string_view never_last = U"‘“«‹￥＄";

bool is_among(std::u32string_view codes, char32_t code) {
    return codes.find(code) != std::u32string_view::npos;
}

/// Of a script that is written without spaces. Korean has them.
bool is_ideographic(char32_t code) {
    return (code >= 0x2e80 && code < 0x3130) || (code >= 0x3190 && code < 0xa000) ||
           (code >= 0xf900 && code < 0xfb00) || (code >= 0xff00 && code < 0xffa0) ||
           (code >= 0x20000 && code < 0x40000);
}

bool is_digit(char32_t code) {
    return code >= U'0' && code <= U'9';
}

/// A space stands for what is beyond either end.
char32_t code_at(std::u32string_view text, std::size_t index) {
    return index < text.size() ? text[index] : U' ';
}

bool opens(std::u32string_view text, std::size_t index) {
    const char32_t before = code_at(text, index - 1);
    const bool begins_word = is_space(before) || is_among(opening, before) || is_among(glue, before) ||
                             is_among(initial_quotes, before) || is_among(plain_quotes, before);
    return is_among(opening, text[index]) || (is_among(initial_quotes, text[index]) && begins_word);
}

bool closes(std::u32string_view text, std::size_t index) {
    const char32_t after = code_at(text, index + 1);
    const bool ends_word = is_space(after) || is_among(closing, after) || is_among(glue, after) ||
                           is_among(final_quotes, after) || is_among(plain_quotes, after);
    const bool begins_number = is_among(U".,", text[index]) && is_digit(after);
    return (is_among(closing, text[index]) && !begins_number) || (is_among(final_quotes, text[index]) && ends_word);
}

} // namespace

bool is_space(char32_t code) {
    return code == U' ' || code == U'\u3000' || code == U'\u200b';
}

bool is_combining(char32_t code) {
    return (code >= 0x300 && code < 0x370) || code == 0x3099 || code == 0x309a;
}

bool is_invisible(char32_t code) {
    return code == soft_hyphen || (code >= 0x200b && code <= 0x200f) || code == 0x2060 ||
           (code >= 0xfe00 && code <= 0xfe0f);
}

bool may_break_before(std::u32string_view paragraph, std::size_t index) {
    const char32_t before = paragraph[index - 1], after = paragraph[index];
    if (is_space(after) || is_combining(after))
        return false;
    if (is_space(before)) { // French sets spaces inside its quotation marks, and before some others.
        const std::size_t last = paragraph.find_last_not_of(U' ', index - 1);
        return !closes(paragraph, index) && (last == std::u32string_view::npos || !opens(paragraph, last));
    }
    const bool is_dash = is_among(U"-‐–—", before) && before != after && !is_digit(after);
    const bool ends_part = before == soft_hyphen || (is_dash && !is_space(code_at(paragraph, index - 2)));
    if (!ends_part && !is_ideographic(before) && !is_ideographic(after))
        return false;
    return !is_among(closing, after) && !is_among(never_first, after) && !is_among(glue, after) &&
           !is_among(opening, before) && !is_among(never_last, before) && !is_among(glue, before);
}

} // namespace wend
