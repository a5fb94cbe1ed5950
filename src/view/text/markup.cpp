#include <wend/view/text/markup.hpp>

#include <wend/base/fixed.hpp>

namespace wend {
namespace {

constexpr std::size_t longest_tag = 80;

/// Digits with at most one point. The C library's reader would follow the locale.
std::optional<double> read_seconds(std::string_view text) {
    double digits = 0;
    double divisor = 0;
    for (const char each : text) {
        if (each == '.' && divisor == 0) {
            divisor = 1;
        } else if (each >= '0' && each <= '9') {
            digits = digits * 10 + (each - '0');
            divisor *= 10;
        } else {
            return {};
        }
    }
    return text.empty() || text == "." ? std::optional<double>{} : digits / std::max(divisor, 1.0);
}

struct MarkupReader {
    const Palette* palette;
    std::vector<Color> colors;
    MarkedText marked;
    int glyphs = 0;

    [[nodiscard]] std::optional<Color> color_named(std::string_view name) const {
        if (palette != nullptr) {
            if (const auto found = palette->find(name); found != palette->end())
                return found->second;
        }
        return Color::parse(name);
    }

    /// False where it is no tag.
    bool obey(std::string_view tag) {
        const std::string_view value = tag.substr(tag.find('=') + 1);
        if (const auto color = tag.starts_with("color=") ? color_named(value) : std::nullopt)
            colors.push_back(*color);
        else if (const auto seconds = tag.starts_with("pause=") ? read_seconds(value) : std::nullopt)
            marked.pauses.push_back({glyphs, ticks_in(*seconds)});
        else if (tag == "/color" && colors.size() > 1)
            colors.pop_back();
        else
            return false;
        return true;
    }

    void add(char32_t code) {
        const bool is_control = code < U' ' || (code >= 0x7f && code < 0xa0) || code == U'\ufeff';
        if (is_control && code != U'\n' && code != U'\t')
            return;
        marked.characters.push_back({code == U'\t' ? U' ' : code, colors.back()});
        glyphs += code == U'\n' ? 0 : 1;
    }
};

} // namespace

MarkedText read_markup(std::string_view text, Color color, const Palette* palette) {
    MarkupReader reader{palette, {color}};
    while (!text.empty()) {
        const std::size_t end = text[0] == '{' ? text.substr(0, longest_tag).find('}') : std::string_view::npos;
        if (text.starts_with("{{")) {
            reader.add(U'{');
            text.remove_prefix(2);
        } else if (end != std::string_view::npos && reader.obey(text.substr(1, end - 1))) {
            text.remove_prefix(end + 1);
        } else {
            reader.add(take_character(text));
        }
    }
    return std::move(reader.marked);
}

std::string escape_tags(std::string_view text) {
    std::string escaped;
    for (const char each : text)
        escaped.append(each == '{' ? 2 : 1, each);
    return escaped;
}

char32_t take_character(std::string_view& text) {
    constexpr char32_t replacement = U'\ufffd';
    const auto lead = static_cast<unsigned char>(text[0]);
    text.remove_prefix(1);
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return replacement;
    const unsigned following = lead < 0xe0 ? 1 : (lead < 0xf0 ? 2 : 3);
    char32_t code = lead & (0x3fU >> following);
    for (unsigned count = 0; count < following; ++count) {
        if (text.empty() || (static_cast<unsigned char>(text[0]) & 0xc0U) != 0x80)
            return replacement;
        code = code << 6U | (static_cast<unsigned char>(text[0]) & 0x3fU);
        text.remove_prefix(1);
    }
    const bool is_overlong = (following == 2 && code < 0x800) || (following == 3 && code < 0x10000);
    return is_overlong || code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? replacement : code;
}

} // namespace wend
