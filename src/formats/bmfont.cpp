#include <wend/formats/bmfont.hpp>

#include <wend/base/error.hpp>
#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>
#include <wend/formats/image_size.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace wend {
namespace {

constexpr int last_code = 0x10ffff;
constexpr int largest_measure = 4096; ///< Pixels, for any of a glyph's measures.

/// A line of the text form, or an element of the XML one.
struct Record {
    Place place;
    std::string tag;
    std::map<std::string, std::string, std::less<>> fields;

    [[nodiscard]] const std::string& text(std::string_view key) const {
        const auto found = fields.find(key);
        if (found == fields.end())
            fail_at(place, "\"{}\" has no {}", tag, key);
        return found->second;
    }

    [[nodiscard]] int number(std::string_view key, int least = -largest_measure, int most = largest_measure) const {
        const std::string& digits = text(key);
        int value = 0;
        const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (fault != std::errc{} || end != digits.data() + digits.size() || value < least || value > most)
            fail_at(place, "{} must be a whole number from {} to {}, got \"{}\"", key, least, most, digits);
        return value;
    }

    [[nodiscard]] int number_or_zero(std::string_view key) const { return fields.contains(key) ? number(key) : 0; }
};

/// Removes and returns what comes before any of `ends`, and removes that end too.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

std::vector<Record> text_records(std::string_view text, const std::string& file) {
    std::vector<Record> records;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = take_until(text, "\n");
        Record record{{file, number}, std::string(take_until(line, " \t\r"))};
        for (std::size_t start = 0; (start = line.find_first_not_of(" \t\r")) != std::string_view::npos;) {
            line.remove_prefix(start);
            const std::string_view key = take_until(line, "=");
            const bool quoted = line.starts_with('"');
            line.remove_prefix(quoted ? 1 : 0);
            record.fields.emplace(key, take_until(line, quoted ? "\"" : " \t\r"));
        }
        if (!record.tag.empty())
            records.push_back(std::move(record));
    }
    return records;
}

std::vector<Record> xml_records(std::string_view text, const std::string& file) {
    Place place{file, 1};
    std::size_t counted = 0;
    const auto place_at = [&](std::ptrdiff_t offset) {
        for (; counted < std::min(text.size(), static_cast<std::size_t>(offset)); ++counted)
            place.line += text[counted] == '\n' ? 1 : 0;
        return place;
    };
    pugi::xml_document xml;
    if (const auto parsed = xml.load_buffer(text.data(), text.size()); !parsed)
        fail_at(place_at(parsed.offset), "bad XML: {}", parsed.description());
    std::vector<Record> records;
    const auto add = [&](pugi::xml_node node) {
        records.push_back({place_at(node.offset_debug()), node.name()});
        for (const pugi::xml_attribute attribute : node.attributes())
            records.back().fields.emplace(attribute.name(), attribute.value());
    };
    for (const pugi::xml_node section : xml.child("font")) {
        add(section);
        for (const pugi::xml_node item : section)
            add(item);
    }
    return records;
}

void add_glyph(BitmapFont& font, const Record& record) {
    const BitmapGlyph glyph{record.number_or_zero("page"),
                            {record.number("x", 0, limits::image_side), record.number("y", 0, limits::image_side),
                             record.number("width", 0), record.number("height", 0)},
                            {record.number_or_zero("xoffset"), record.number_or_zero("yoffset")},
                            record.number("xadvance")};
    if (!font.pages.contains(glyph.page))
        fail_at(record.place, "no page {} is named before this character", glyph.page);
    const int code = record.number("id", -1, last_code);
    font.glyphs[code < 0 ? U'\ufffd' : static_cast<char32_t>(code)] = glyph; // -1 stands for any that is missing.
}

/// Other programs write `unicode=0` for fonts that are, so only the names of Windows' own code pages count.
std::string foreign_charset_of(const Record& info) {
    constexpr std::array<std::string_view, 16> foreign = {
        "ARABIC", "BALTIC", "CHINESEBIG5", "EASTEUROPE", "GB2312",   "GREEK", "HANGUL",  "HEBREW",
        "JOHAB",  "MAC",    "OEM",         "RUSSIAN",    "SHIFTJIS", "THAI",  "TURKISH", "VIETNAMESE"};
    const auto charset = info.fields.find("charset"), unicode = info.fields.find("unicode");
    if (charset == info.fields.end() || (unicode != info.fields.end() && unicode->second != "0"))
        return "";
    return std::find(foreign.begin(), foreign.end(), charset->second) != foreign.end() ? charset->second : "";
}

void add_record(BitmapFont& font, const Record& record, const Files& files) {
    if (record.tag == "info") {
        font.foreign_charset = foreign_charset_of(record);
    } else if (record.tag == "common") {
        font.encodes_outline = record.number_or_zero("alphaChnl") == 2;
        font.line_height = record.number("lineHeight", 1);
        font.base = record.number("base");
        if (record.number_or_zero("packed") != 0)
            fail_at(record.place, "characters packed into colour channels are not supported; export without packing");
    } else if (record.tag == "page") {
        const std::string image = path_beside(record.place.file, record.text("file"));
        try {
            (void)read_image_size(files, image);
        } catch (const Error& error) {
            throw Error(record.place, error.what());
        }
        font.pages[record.number("id")] = image;
    } else if (record.tag == "char") {
        add_glyph(font, record);
    } else if (record.tag == "kerning") {
        font.kerning[{record.number("first", -1, last_code), record.number("second", -1, last_code)}] =
            record.number("amount");
    }
}

} // namespace

BitmapFont read_bmfont(const Files& files, std::string_view path) {
    const std::string file = normal_path(path);
    const std::string text = files.read_text(file);
    if (text.starts_with("BMF"))
        fail_at({file}, "this is BMFont's binary form; export it as text or XML");
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    const bool is_xml = start != std::string::npos && text[start] == '<';
    BitmapFont font;
    for (const Record& record : is_xml ? xml_records(text, file) : text_records(text, file))
        add_record(font, record, files);
    if (font.line_height == 0 || font.glyphs.empty())
        fail_at({file}, "this is not a BMFont file: it needs \"common\" and at least one \"char\"");
    return font;
}

} // namespace wend
