#include <wend/view/text/text_layout.hpp>

#include <wend/base/hash.hpp>
#include <wend/base/limits.hpp>
#include <wend/view/text/face.hpp>
#include <wend/view/text/line_breaks.hpp>

#include <bit>

namespace wend {
namespace {

int kerning_between(const Glyph* before, const Glyph* after) {
    const bool one_face = before != nullptr && after != nullptr && before->face == after->face;
    return one_face ? before->face->kerning(before->code, after->code) : 0;
}

/// Places as many of a paragraph's glyphs as fit on one line, and at least one. `codes` are those of the whole
/// paragraph, of which the glyphs are the end.
TextLine fill_line(std::span<PlacedGlyph> glyphs, std::u32string_view codes, int width) {
    TextLine line;
    TextLine to_last_break;
    int pen = 0;
    const PlacedGlyph* before = nullptr;
    std::size_t index = codes.size() - glyphs.size();
    for (PlacedGlyph& each : glyphs) {
        if (before != nullptr) {
            if (before->code != soft_hyphen && each.code != soft_hyphen)
                pen += kerning_between(before->glyph, each.glyph);
            const int hyphen = before->code == soft_hyphen && before->glyph != nullptr ? before->glyph->advance : 0;
            if (line.width > 0 && line.width + hyphen <= width && may_break_before(codes, index)) {
                to_last_break = line;
                to_last_break.width += hyphen;
            }
        }
        each.x = pen;
        const int advance = each.glyph != nullptr && each.code != soft_hyphen ? each.glyph->advance : 0;
        pen = std::clamp(pen + advance, -limits::coordinate, limits::coordinate);
        if (!is_space(each.code)) {
            if (width > 0 && pen > width && before != nullptr && !is_combining(each.code))
                return to_last_break.glyph_count > 0 ? to_last_break : line;
            line.width = pen;
        }
        ++line.glyph_count;
        ++index;
        before = &each;
    }
    return line;
}

/// Leaves only the one at which the line was divided, which is the only one that was given room.
void hide_soft_hyphens(std::span<PlacedGlyph> glyphs, int line_width) {
    for (PlacedGlyph& each : glyphs) {
        if (each.code == soft_hyphen && (&each != &glyphs.back() || each.x >= line_width))
            each.glyph = nullptr;
    }
}

std::uint64_t digest_of(std::span<const PlacedGlyph> glyphs) {
    Hash hash;
    for (const PlacedGlyph& each : glyphs) {
        hash.add(reinterpret_cast<std::uintptr_t>(each.glyph));
        hash.add(each.x, std::bit_cast<std::int32_t>(each.color));
    }
    return hash.value();
}

/// Makes lines of the glyphs that are not yet in any.
void end_paragraph(TextLayout& layout, int width) {
    int first = layout.lines.empty() ? 0 : layout.lines.back().first_glyph + layout.lines.back().glyph_count;
    std::u32string codes;
    for (const PlacedGlyph& each : std::span(layout.glyphs).subspan(static_cast<std::size_t>(first)))
        codes += each.code;
    do {
        const std::span rest = std::span(layout.glyphs).subspan(static_cast<std::size_t>(first));
        TextLine line = fill_line(rest, codes, width);
        hide_soft_hyphens(rest.first(static_cast<std::size_t>(line.glyph_count)), line.width);
        line.digest = digest_of(rest.first(static_cast<std::size_t>(line.glyph_count)));
        line.first_glyph = first;
        first += line.glyph_count;
        layout.size.width = std::max(layout.size.width, line.width);
        layout.lines.push_back(line);
    } while (static_cast<std::size_t>(first) < layout.glyphs.size());
}

} // namespace

TextLayout set_in_lines(MarkedText text, const TextStyle& style, int ascent, int descent,
                        const std::function<Glyph*(char32_t)>& glyph_for) {
    TextLayout layout{.pauses = std::move(text.pauses)};
    layout.glyphs.reserve(text.characters.size());
    for (const auto [code, color] : text.characters) {
        if (code == U'\n') {
            end_paragraph(layout, style.width);
            continue;
        }
        Glyph* glyph = code == soft_hyphen ? glyph_for(U'-') : (is_invisible(code) ? nullptr : glyph_for(code));
        layout.glyphs.push_back({glyph, code, 0, color});
        if (glyph != nullptr) {
            ascent = std::max(ascent, glyph->face->ascent);
            descent = std::max(descent, glyph->face->descent);
        }
    }
    end_paragraph(layout, style.width);

    const int room = style.width > 0 ? style.width : layout.size.width;
    for (TextLine& line : layout.lines) {
        if (style.align != TextAlign::left)
            line.x = (room - line.width) / (style.align == TextAlign::centre ? 2 : 1);
    }
    layout.baseline = ascent;
    layout.line_height = std::max(1, ascent + descent + style.line_spacing);
    const std::int64_t height = layout.line_height * static_cast<std::int64_t>(layout.lines.size());
    layout.size.height = static_cast<int>(std::min<std::int64_t>(height, limits::coordinate));
    return layout;
}

} // namespace wend
