#pragma once

#include <wend/formats/plural_rule.hpp>

#include <map>
#include <optional>
#include <string>

namespace wend {

/// A gettext .po file, without its fuzzy, obsolete and untranslated entries.
struct Translations {
    struct Entry {
        std::vector<std::string> forms; ///< One, unless it has plurals.
        int line = 0;
        std::string plural; ///< The original's, or "".
    };

    std::string file;
    PluralRule plural_rule;
    std::map<std::pair<std::string, std::string>, Entry> entries; ///< By context, "" for none, and original.

    /// Null where there is none.
    [[nodiscard]] const Entry* find(const std::string& context, const std::string& original) const;
    /// The form for a count, or else the first. "" where that form is not translated.
    [[nodiscard]] const std::string& form_of(const Entry& entry, std::optional<std::uint64_t> count) const;
};

/// A language and those that it falls back on, in gettext's order: "de_AT@formal", "de@formal", "de_AT", "de".
[[nodiscard]] std::vector<std::string> fallbacks_of(const std::string& language);

/// The last of those.
[[nodiscard]] std::string base_language(const std::string& language);

/// False for a text of only digits and marks, which needs no translation.
[[nodiscard]] bool has_words(std::string_view text);

/// Throws an Error with the file and line.
[[nodiscard]] Translations parse_translations(std::string_view text, const std::string& file);

} // namespace wend
