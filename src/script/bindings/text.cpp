#include <wend/script/bindings/text.hpp>

#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/base/suggest.hpp>
#include <wend/script/bindings/bindings.hpp>
#include <wend/view/text/line_breaks.hpp>

namespace wend {
namespace {

constexpr std::array<std::string_view, 3> alignments = {"left", "center", "right"};
constexpr std::array<std::string_view, 5> level_names = {"debug", "print", "story", "warning", "error"};

Value describe_layout(const TextLayout& layout) {
    Value::List line_ends, pauses;
    for (const TextLine& line : layout.lines)
        line_ends.emplace_back(line.first_glyph + line.glyph_count);
    for (const TextPause& pause : layout.pauses)
        pauses.emplace_back(Value::Table{{"letter", pause.glyph}, {"ticks", pause.ticks}});
    return Value::Table{{"width", layout.size.width},
                        {"height", layout.size.height},
                        {"line_height", layout.line_height},
                        {"line_ends", std::move(line_ends)},
                        {"pauses", std::move(pauses)}};
}

/// Each line as a text of its own, which looks as it does among the others.
Value separate_lines(lua_State* lua, const TextLayout& layout, Color plain) {
    Value::List lines;
    for (const TextLine& line : layout.lines) {
        std::string text;
        Color color = plain;
        for (const PlacedGlyph& each :
             std::span(layout.glyphs)
                 .subspan(static_cast<std::size_t>(line.first_glyph), static_cast<std::size_t>(line.glyph_count))) {
            if (each.color != color) {
                text += color != plain ? "{/color}" : "";
                text += each.color != plain ? "{color=" + each.color.to_string() + '}' : "";
                color = each.color;
            }
            const bool is_hyphen = each.code == soft_hyphen && each.glyph != nullptr;
            text += escape_tags(lua_pushfstring(lua, "%U", static_cast<long>(is_hyphen ? U'-' : each.code)));
            lua_pop(lua, 1);
        }
        lines.emplace_back(color != plain ? text + "{/color}" : text);
    }
    return lines;
}

Value lines_after(const Log& log, std::int64_t after, bool with_debug_lines) {
    Value::List lines;
    const std::int64_t oldest = log.line_count() - static_cast<std::int64_t>(log.history().size());
    for (std::int64_t number = std::max(after, oldest); number < log.line_count(); ++number) {
        const LogLine& line = log.history()[static_cast<std::size_t>(number - oldest)];
        if (with_debug_lines || line.level >= LogLevel::story) {
            lines.emplace_back(Value::Table{{"number", number + 1},
                                            {"level", level_names[static_cast<std::size_t>(line.level)]},
                                            {"text", line.to_string()}});
        }
    }
    return lines;
}

void bind_log(Api& api, Log& log, const Stage& stage) {
    api.function("wend.log(text: string)", "Writes a story line in the Adventure Log.",
                 [&](Call& call) { log.write(LogLevel::story, call.text(1)); });
    api.property("wend.adventure_log.count: integer",
                 "How many lines have been written. It differs from run to run: show it, but never act on it.",
                 [&] { return Value(log.line_count()); });
    api.function("wend.adventure_log.lines(after?: integer): LogLine[]",
                 "The last 500 lines, or those of them after that count. Show them, but never act on them.",
                 [&](Call& call) {
                     call.give(lines_after(log, call.value(1).or_else(0).as_integer(), stage.shows_debug_lines));
                 });
    api.property("wend.adventure_log.shows_debug: boolean",
                 "Whether it has the engine's and `print`'s lines. A packed game hides them.",
                 [&] { return Value(stage.shows_debug_lines); });
}

FontDefinition read_font(const Value& font, const Value& all) {
    if (font.is_string())
        return {path_inside(font.as_string())};
    (void)font.as_table("it");
    refuse_unknown_keys(font, "key", {"file", "size", "smooth", "fallbacks"});
    FontDefinition definition{font["file"].is_nil() ? "" : path_inside(font["file"].as_string("file"))};
    definition.size = font["size"].or_else(definition.size).as_int("size", 1, 512);
    definition.smooth = flag_in(font, "smooth");
    for (const Value& each : font["fallbacks"].as_list("fallbacks")) {
        const std::string& name = each.as_string("each of fallbacks");
        if (name != "default" && all[name].is_nil())
            fail_unknown("font", name, keys_of(all.as_table()));
        definition.fallbacks.push_back(name);
    }
    return definition;
}

} // namespace

Color read_color(const Value& value, std::string_view name) {
    if (value.is_nil())
        return {};
    const std::optional<Color> color = value.is_string() ? Color::parse(value.as_string()) : std::nullopt;
    if (!color)
        value.fail_wanting(name, R"(a colour, "#rrggbb" or "#rrggbbaa")");
    return *color;
}

TextMark text_mark(Fonts& fonts, const Call& call, int text_index, int style_index) {
    const Value given = call.options(style_index, {"font", "width", "align", "line_spacing", "color", "colors",
                                                   "shadow", "first_line", "lines", "letters"});
    Palette palette;
    for (const auto& [name, color] : given["colors"].as_table("colors"))
        palette.emplace(name, read_color(color, name));
    const auto align = index_of_name("alignment", given["align"].or_else("left").as_string("align"), alignments);
    const TextStyle style{given["font"].or_else("default").as_string("font"),
                          given["width"].or_else(0).as_int("width", 0, limits::coordinate),
                          static_cast<TextAlign>(align),
                          given["line_spacing"].or_else(0).as_int("line_spacing", -512, 512),
                          read_color(given["color"], "color"),
                          &palette};
    const std::string text = call.text(text_index);
    Sandbox::spend(call.lua, static_cast<std::int64_t>(text.size()) * 5);

    constexpr int most = TextDrawing::all;
    TextMark mark{fonts.layout(text, style)};
    mark.drawing.first_line = given["first_line"].or_else(1).as_int("first_line", 1, most) - 1;
    mark.drawing.line_count = given["lines"].or_else(most).as_int("lines", 0, most);
    mark.drawing.glyph_count = given["letters"].or_else(most).as_int("letters", 0, most);
    if (!given["shadow"].is_nil())
        mark.drawing.shadow = read_color(given["shadow"], "shadow");
    return mark;
}

void define_fonts(Fonts& fonts, const Value& definitions) {
    for (const auto& [name, font] : definitions.as_table("fonts")) {
        try {
            fonts.add(name, read_font(font, definitions));
        } catch (const Error& error) {
            fail("fonts.{}: {}", name, error.what());
        }
    }
}

void bind_text(Scripts& scripts) {
    Api& api = scripts.api;
    api.function("wend.text.measure(text: string, style?: TextStyle): TextMeasure",
                 "How a text would be laid out. It is the same with no display.",
                 [&](Call& call) { call.give(describe_layout(text_mark(scripts.stage.fonts, call, 1, 2).layout)); });
    api.function("wend.text._lines(text: string, style: TextStyle): string[]",
                 "The lines that a text wraps into, each with its own colour tags.", [&](Call& call) {
                     const TextLayout layout = text_mark(scripts.stage.fonts, call, 1, 2).layout;
                     call.give(separate_lines(call.lua, layout, read_color(call.value(2)["color"], "color")));
                 });
    api.function("wend.text.escape(text: string): string", "The text, changed so that nothing in it is read as a tag.",
                 [](Call& call) { call.give(escape_tags(call.text(1))); });
    bind_log(api, scripts.world.log, scripts.stage);
}

} // namespace wend
