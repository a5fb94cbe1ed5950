#include <wend/workshop/check/translation_template.hpp>

#include <wend/base/terminal.hpp>
#include <wend/formats/json.hpp>
#include <wend/formats/translations.hpp>
#include <wend/script/scripts.hpp>

namespace wend {
namespace {

constexpr std::string_view template_header = R"(msgid ""
msgstr ""
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
)";

std::string po_string(std::string_view text) {
    constexpr std::string_view special = "\"\\\n\r\t", letters = "\"\\nrt";
    std::string written = "\"";
    for (const char byte : text) {
        if (const std::size_t index = special.find(byte); index != std::string_view::npos)
            written += {'\\', letters[index]};
        else if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f')
            written += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
        else
            written += byte;
    }
    return written + '"';
}

/// Its compiled files end a text with NUL and a context with EOT, so it refuses those however they are written.
bool fits_gettext(std::string_view text) {
    return is_utf8(text) && text.find('\0') == std::string_view::npos && text.find('\x04') == std::string_view::npos;
}

std::string po_entry(const TranslatableText& text, std::string_view comment) {
    std::string entry = fmt::format("\n{}\n", comment);
    if (!text.context.empty())
        entry += "msgctxt " + po_string(text.context) + '\n';
    entry += "msgid " + po_string(text.original) + '\n';
    if (text.plural.empty())
        return entry + "msgstr \"\"\n";
    return entry + "msgid_plural " + po_string(text.plural) + "\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n";
}

/// The library's German file is the one full list of them.
std::vector<TranslatableText> texts_of_library() {
    std::vector<TranslatableText> texts;
    for (const EmbeddedFile& file : library_files_of_engine()) {
        if (file.path != "wend/translations/de.po")
            continue;
        for (const auto& [key, entry] : parse_translations(file.bytes, std::string(file.path)).entries)
            texts.push_back({key.first, key.second, entry.plural, {"", entry.line}});
    }
    std::sort(texts.begin(), texts.end(), [](const auto& a, const auto& b) { return a.place.line < b.place.line; });
    return texts;
}

} // namespace

std::string translation_template(const std::vector<TranslatableText>& texts) {
    std::string written(template_header);
    std::set<std::pair<std::string, std::string>> seen;
    const auto add = [&](const TranslatableText& text, std::string comment) {
        std::replace(comment.begin(), comment.end(), '\n', ' ');
        if (!text.original.empty() && fits_gettext(text.context) && fits_gettext(text.original) &&
            fits_gettext(text.plural) && seen.emplace(text.context, text.original).second)
            written += po_entry(text, printable(comment));
    };
    for (const TranslatableText& text : texts)
        add(text, "#: " + text.place.file + (text.place.line > 0 ? fmt::format(":{}", text.place.line) : ""));
    for (const TranslatableText& text : texts_of_library())
        add(text, "#. One of Wend's own.");
    return written;
}

} // namespace wend
