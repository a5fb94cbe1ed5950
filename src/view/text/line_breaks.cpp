#include <wend/view/text/line_breaks.hpp>

#include <string_view>

namespace wend {
namespace {

constexpr std::u32string_view never_first = U"!),.:;?]}%’”…‥、。，．・：；？！）］｝〕〉》」』】〙〗〟｠｡｣､"
                                            U"ー～〜゠々〻ゝゞヽヾ゛゜ぁぃぅぇぉっゃゅょゎゕゖ"
                                            U"ァィゥェォッャュョヮヵヶ％℃";
constexpr std::u32string_view never_last = U"([{‘“（［｛〔〈《「『【〘〖〝｟｢￥＄";

bool is_among(std::u32string_view codes, char32_t code) {
    return codes.find(code) != std::u32string_view::npos;
}

/// Of a script that is written without spaces. Korean has them.
bool is_ideographic(char32_t code) {
    return (code >= 0x2e80 && code < 0x3130) || (code >= 0x3190 && code < 0xa000) ||
           (code >= 0xf900 && code < 0xfb00) || (code >= 0xff00 && code < 0xffa0) ||
           (code >= 0x20000 && code < 0x40000);
}

} // namespace

bool is_space(char32_t code) {
    return code == U' ' || code == U'\u3000' || code == U'\u200b';
}

bool is_combining(char32_t code) {
    return (code >= 0x300 && code < 0x370) || code == 0x3099 || code == 0x309a;
}

bool is_invisible(char32_t code) {
    return code == 0xad || (code >= 0x200b && code <= 0x200f) || code == 0x2060 || (code >= 0xfe00 && code <= 0xfe0f);
}

bool may_break_between(char32_t before, char32_t after) {
    if (is_space(after) || is_combining(after))
        return false;
    if (is_space(before)) // French sets a space before these marks.
        return !is_among(U"!?:;", after);
    const bool after_a_dash = is_among(U"-–—", before) && before != after && (after < U'0' || after > U'9');
    if (!after_a_dash && !is_ideographic(before) && !is_ideographic(after))
        return false;
    return !is_among(never_first, after) && !is_among(never_last, before);
}

} // namespace wend
