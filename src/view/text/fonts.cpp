#include <wend/view/text/fonts.hpp>

#include <wend/base/embedded.hpp>
#include <wend/base/path.hpp>
#include <wend/base/random.hpp>
#include <wend/base/suggest.hpp>
#include <wend/base/value.hpp>

#include <bit>

namespace wend {

/// The font, then its licence.
std::span<const EmbeddedFile> default_font_files();

namespace {

constexpr int largest_size = 512;

Glyph* first_glyph(char32_t code, const std::vector<Face*>& chain) {
    for (Face* face : chain) {
        if (Glyph* glyph = face->glyph(code))
            return glyph;
    }
    return nullptr;
}

} // namespace

std::string_view default_font_licence() {
    return default_font_files()[1].bytes;
}

Fonts::Fonts(const Files& from_files, Images& into_images, Log& to_log)
    : files(&from_files), images(&into_images), log(&to_log), atlas(into_images) {
    add("default", {});
}

void Fonts::add(const std::string& name, const FontDefinition& definition) {
    if (definition.size < 1 || definition.size > largest_size)
        fail("font \"{}\": size must be from 1 to {}, got {}", name, largest_size, definition.size);
    faces.push_back(open(definition));
    if (const std::string& charset = faces.back()->foreign_charset; !charset.empty())
        log->warn({normal_path(definition.path)},
                  fmt::format("the font is in {}, so only its ASCII characters are used; save it as Unicode", charset));
    by_name[name] = {faces.back().get(), definition};
}

std::unique_ptr<Face> Fonts::open(const FontDefinition& definition) const {
    const std::string path = normal_path(definition.path);
    if (path.empty())
        return freetype_face(std::string(default_font_files()[0].bytes), "the built-in font",
                             {.size = definition.size, .proportional = true});
    if (extension_of(path) == ".fnt" || extension_of(path) == ".xml")
        return bitmap_face(read_bmfont(*files, path), *images);
    return freetype_face(files->read(path), path, {.size = definition.size, .smooth = definition.smooth});
}

std::vector<std::string> Fonts::names() const {
    return keys_of(by_name);
}

const Fonts::Font& Fonts::font_named(std::string_view name) const {
    const auto found = by_name.find(name);
    if (found == by_name.end())
        fail_unknown("font", name, keys_of(by_name));
    return found->second;
}

void Fonts::gather_chain(const Font& font, std::vector<Face*>& chain) const {
    if (std::find(chain.begin(), chain.end(), font.face) != chain.end())
        return;
    chain.push_back(font.face);
    for (const std::string& name : font.definition.fallbacks)
        gather_chain(font_named(name), chain);
}

Glyph* Fonts::glyph_for(char32_t code, const std::vector<Face*>& chain, const std::string& font_name) {
    const bool is_no_break_space = code == U'\u00a0' || code == U'\u202f'; // Which many fonts leave out.
    if (Glyph* glyph = first_glyph(is_no_break_space ? U' ' : code, chain))
        return glyph;
    log->warn({}, fmt::format("font \"{}\" has no character U+{:04X}; give it a fallback font that has", font_name,
                              static_cast<std::uint32_t>(code)));
    Glyph* mark = first_glyph(U'\ufffd', chain);
    return mark != nullptr ? mark : first_glyph(U'?', chain);
}

TextLayout Fonts::layout(std::string_view text, const TextStyle& style) {
    std::vector<Face*> chain;
    gather_chain(font_named(style.font), chain);
    chain.push_back(faces.front().get());
    return set_in_lines(read_markup(text, style.color, style.palette), style, chain.front()->ascent,
                        chain.front()->descent, [&](char32_t code) { return glyph_for(code, chain, style.font); });
}

void Fonts::draw(DrawList& list, const TextLayout& layout, const TextDrawing& drawing) {
    const int line_count = static_cast<int>(layout.lines.size());
    const int first_line = std::clamp(drawing.first_line, 0, line_count);
    for (int row = 0; row < std::min(drawing.line_count, line_count - first_line); ++row) {
        const TextLine& line = layout.lines[static_cast<std::size_t>(first_line + row)];
        // Enlarged glyphs cost their pixels, not their number; and a line that is being typed or faded changes at once.
        const bool is_kept =
            drawing.scale == 1 && drawing.tint == Color{} && line.first_glyph + line.glyph_count <= drawing.glyph_count;
        const std::uint64_t key =
            line.digest + (drawing.shadow ? 1 + scramble(std::bit_cast<std::uint32_t>(*drawing.shadow)) : 0);
        const Point pen{drawing.at.x + line.x, drawing.at.y + row * layout.line_height + layout.baseline};
        if (is_kept && line_pictures.draw_known(list, key, pen))
            continue;
        const std::size_t first_command = list.commands.size();
        if (drawing.shadow)
            draw_glyphs(list, layout, drawing, row, true);
        draw_glyphs(list, layout, drawing, row, false);
        if (is_kept)
            line_pictures.merge(list, first_command, *images, key, pen);
    }
}

void Fonts::draw_glyphs(DrawList& list, const TextLayout& layout, const TextDrawing& drawing, int row, bool as_shadow) {
    const int scale = drawing.scale;
    const int shift = as_shadow ? 1 : 0;
    const TextLine& line = layout.lines[static_cast<std::size_t>(std::max(drawing.first_line, 0) + row)];
    const int baseline = row * layout.line_height + layout.baseline + shift;
    const int end = std::min(line.first_glyph + line.glyph_count, drawing.glyph_count);
    for (int index = line.first_glyph; index < end; ++index) {
        const auto& [glyph, code, x, color] = layout.glyphs[static_cast<std::size_t>(index)];
        if (glyph == nullptr)
            continue;
        if (!glyph->picture)
            glyph->picture = glyph->face->draw(glyph->code, atlas);
        const auto& [image, source, offset] = *glyph->picture;
        if (image == no_image)
            continue;
        const Color tinted = drawing.tint == Color{} ? color : color * drawing.tint;
        list.picture(
            {.image = image,
             .source = source,
             .target = {drawing.at.x + (line.x + x + offset.x + shift) * scale,
                        drawing.at.y + (baseline + offset.y) * scale, source.width * scale, source.height * scale},
             .tint = as_shadow ? *drawing.shadow * Color{.alpha = tinted.alpha} : tinted});
    }
}

} // namespace wend
