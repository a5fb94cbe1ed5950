#include <wend/formats/translations.hpp>

#include <wend/base/error.hpp>
#include <wend/base/text.hpp>
#include <wend/formats/json.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace wend {
namespace {

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Removes what follows a backslash, and gives the byte that it stands for.
char take_escape(std::string_view& text) {
    constexpr std::string_view letters = R"(ntrabfv\"'?)", bytes = "\n\t\r\a\b\f\v\\\"'?";
    if (const std::size_t found = letters.find(text.front()); found != std::string_view::npos) {
        text.remove_prefix(1);
        return bytes[found];
    }
    const bool is_hex = text.front() == 'x';
    const std::string_view digits = is_hex ? text.substr(1, 2) : text.substr(0, 3);
    unsigned char byte = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
    if (error != std::errc())
        fail(R"(a backslash starts no escape here; write \\ for a backslash)");
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return static_cast<char>(byte);
}

/// The text of the quoted strings that make up the rest of a line.
std::string unquoted(std::string_view rest) {
    if (!rest.starts_with('"'))
        fail("the text must be in straight double quotes");
    std::string text;
    while (rest.starts_with('"')) {
        for (rest.remove_prefix(1); !rest.starts_with('"');) {
            if (rest.size() < 2)
                fail("the closing quote is missing");
            const char letter = rest.front();
            rest.remove_prefix(1);
            text += letter == '\\' ? take_escape(rest) : letter;
        }
        rest = without_blanks(rest.substr(1));
    }
    if (!rest.empty() && !rest.starts_with('#'))
        fail(R"(there is more after the closing quote; write \" for a quote inside the text)");
    return text;
}

/// What follows a key in the header, up to a semicolon or the end of its line.
std::optional<std::string_view> header_field(std::string_view header, std::string_view key) {
    for (std::size_t at = header.find(key); at != std::string_view::npos; at = header.find(key, at + 1)) {
        const std::string_view rest = without_blanks(header.substr(at + key.size()));
        if (rest.starts_with('='))
            return without_blanks(rest.substr(1, rest.find_first_of(";\n") - 1));
    }
    return std::nullopt;
}

class Reader {
public:
    explicit Reader(const std::string& file) { result.file = file; }

    Translations read(std::string_view text) {
        text = without_byte_order_mark(text);
        for (line = 1; !text.empty(); ++line) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            try {
                read_line(without_blanks(text.substr(0, end)));
            } catch (const Error& error) {
                throw error.placed({result.file, line});
            }
            text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
        }
        finish_entry();
        return std::move(result);
    }

private:
    struct Draft {
        std::optional<std::string> context, original, plural;
        std::vector<std::string> forms;
        bool is_fuzzy = false;
        int line = 0;
    };

    void read_line(std::string_view text) {
        const bool is_comment = text.starts_with('#');
        if (!is_comment && (text.find('\0') != std::string_view::npos || !is_utf8(text)))
            fail("this is not UTF-8; save the file in that encoding");
        if (is_comment) {
            if (!draft.forms.empty() && (text.starts_with("#,") || text.starts_with("#~")))
                finish_entry();
            if (text.starts_with("#,") && text.find("fuzzy") != std::string_view::npos)
                draft.is_fuzzy = true;
            else if (text.starts_with("#~"))
                draft.is_fuzzy = false; // The flag was the obsolete entry's.
        } else if (text.starts_with('"')) {
            if (open == nullptr)
                fail("this text belongs to no msgid or msgstr");
            *open += unquoted(text);
        } else if (!text.empty()) {
            const std::string_view keyword = text.substr(0, text.find_first_of(" \t\""));
            open = &begin_field(keyword);
            *open = unquoted(without_blanks(text.substr(keyword.size())));
        }
    }

    std::string& begin_field(std::string_view keyword) {
        if ((keyword == "msgctxt" || keyword == "msgid") && draft.original)
            finish_entry();
        draft.line = draft.original ? draft.line : line;
        if (keyword == "msgctxt" && !draft.context)
            return draft.context.emplace();
        if (keyword == "msgid")
            return draft.original.emplace();
        if (keyword == "msgid_plural" && draft.original && !draft.plural && draft.forms.empty())
            return draft.plural.emplace();
        const bool wants_form = draft.original && (draft.plural || draft.forms.empty());
        const std::string wanted = !wants_form    ? "msgid"
                                   : draft.plural ? fmt::format("msgstr[{}]", draft.forms.size())
                                                  : "msgstr";
        if (keyword != wanted)
            fail("expected {}, got {}", wanted, Value(keyword).describe());
        return draft.forms.emplace_back();
    }

    void finish_entry() {
        Draft done = std::exchange(draft, {});
        open = nullptr;
        if (done.line == 0)
            return;
        const Place place{result.file, done.line};
        if (done.forms.empty())
            fail_at(place, "this entry has no {}", done.original ? "msgstr" : "msgid");
        std::pair key(done.context.value_or(""), done.original.value_or(""));
        if (const auto [earlier, is_new] = lines.emplace(key, done.line); !is_new)
            fail_at(place, "this msgid is also on line {}; give one of them a msgctxt", earlier->second);
        if (key.first.empty() && key.second.empty())
            return read_header(done.forms.front(), place);
        const auto is_empty = [](const std::string& form) { return form.empty(); };
        if (done.is_fuzzy || std::all_of(done.forms.begin(), done.forms.end(), is_empty))
            return;
        if (done.plural && done.forms.size() != form_count)
            fail_at(place, "this entry has {} plural forms, and the header's nplurals asks for {}", done.forms.size(),
                    form_count);
        result.entries.emplace(std::move(key),
                               Translations::Entry{std::move(done.forms), done.line, done.plural.value_or("")});
    }

    void read_header(std::string_view header, const Place& place) {
        const auto count = header_field(header, "nplurals"), rule = header_field(header, "plural");
        if (!rule || rule == "EXPRESSION") // As a template has it.
            return;
        if (!count || std::from_chars(count->data(), count->data() + count->size(), form_count).ec != std::errc())
            fail_at(place, "Plural-Forms needs a number as its nplurals");
        try {
            result.plural_rule = PluralRule(*rule);
        } catch (const Error& error) {
            throw error.placed(place);
        }
    }

    Translations result;
    Draft draft;
    std::string* open = nullptr; ///< The field that a line of text alone goes on with.
    std::map<std::pair<std::string, std::string>, int> lines;
    std::size_t form_count = 2;
    int line = 0;
};

} // namespace

const Translations::Entry* Translations::find(const std::string& context, const std::string& original) const {
    const auto found = entries.find({context, original});
    return found == entries.end() ? nullptr : &found->second;
}

const std::string& Translations::form_of(const Entry& entry, std::optional<std::uint64_t> count) const {
    const std::uint64_t form = count ? plural_rule.form_for(*count) : 0;
    return entry.forms[form < entry.forms.size() ? static_cast<std::size_t>(form) : 0];
}

std::vector<std::string> fallbacks_of(const std::string& language) {
    const std::size_t at = std::min(language.find('@'), language.size());
    std::vector<std::string> all;
    for (const std::string& variant : {language.substr(at), std::string()}) {
        for (std::size_t end = at; end != std::string::npos && end > 0; end = language.find_last_of("_-.", end - 1))
            all.push_back(language.substr(0, end) + variant);
        if (variant.empty())
            break;
    }
    return all;
}

std::string base_language(const std::string& language) {
    return language.substr(0, language.find_first_of("_-.@"));
}

bool has_words(std::string_view text) {
    return text.find_first_not_of(" 0123456789.,:;!?+-/") != std::string_view::npos;
}

Translations parse_translations(std::string_view text, const std::string& file) {
    return Reader(file).read(text);
}

} // namespace wend
