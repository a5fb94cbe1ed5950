#include "support/error_of.hpp"

#include <wend/formats/translations.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

constexpr std::string_view polish = R"(# A comment.
#, fuzzy
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
"|| n%100>=20) ? 1 : 2);\n"

#: main.lua:3
msgid "Say \"hello\"\n"
msgstr ""
"Powiedz "
"\"cześć\"\n\101\x42"

msgctxt "door"
msgid "Open"
msgstr "Otwarte"
msgid "Open"
msgstr "Otwórz"

#, lua-format, fuzzy
#| msgid "Gone"
msgid "Guessed"
msgstr "Zgadnięte"

msgid "Not yet"
msgstr ""

#, fuzzy
#~ msgid "Old"
#~ msgstr "Stare"

msgid "a file"
msgid_plural "files"
msgstr[0] "plik"
msgstr[1] "pliki"
msgstr[2] "plików"
)";

TEST(Translations, ReadAlikeWithAnyLineEndsAndAByteOrderMark) {
    for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
        std::string text = line_end == "\n" ? "" : "\xef\xbb\xbf";
        for (const char letter : polish)
            text += letter == '\n' ? line_end : std::string_view(&letter, 1);
        const Translations file = parse_translations(text, "pl.po");
        ASSERT_EQ(file.entries.size(), 4U);
        EXPECT_EQ(file.find("", "Say \"hello\"\n")->forms[0], "Powiedz \"cześć\"\nAB");
        EXPECT_EQ(file.find("door", "Open")->forms[0], "Otwarte");
        EXPECT_EQ(file.find("", "Open")->line, 18);
        std::string forms;
        for (const unsigned count : {0U, 1U, 2U, 5U, 12U, 22U})
            forms += file.form_of(*file.find("", "a file"), count) + ' ';
        EXPECT_EQ(forms, "plików plik pliki plików plików pliki ");
    }
}

TEST(Translations, AMistakeIsNamedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"msgid \"a\"\nmsgstr \"b", "2: the closing quote is missing"},
        {"msgid \"a\"\nmsgstr \"b\\", "2: the closing quote is missing"},
        {"msgid \"a\"\nmsgstr “b”", "2: the text must be in straight double quotes"},
        {"msgid \"a\"\nmsgstr \"b \"c\"\"",
         "2: there is more after the closing quote; write \\\" for a quote inside the text"},
        {"msgid \"a\"\nmsgstr \"\xfc\"", "2: this is not UTF-8; save the file in that encoding"},
        {"msgid \"a\"\nmsgtsr \"b\"", "2: expected msgstr, got \"msgtsr\""},
        {"\nmsgid \"a\"\nmsgid \"b\"", "2: this entry has no msgstr"},
        {"\"a\"", "1: this text belongs to no msgid or msgstr"},
        {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"",
         "3: this msgid is also on line 1; give one of them a msgctxt"},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"", "3: expected msgstr[0], got \"msgstr[1]\""},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"",
         "1: this entry has 1 plural forms, and the header's nplurals asks for 2"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n > ;\"",
         "1: the plural rule needs a number or n at its end"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_EQ(error_of([&, &text = text] { return parse_translations(text, "a.po"); }), "a.po:" + message);
}

TEST(PluralRule, CountsAsCDoes) {
    const PluralRule arabic("n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5");
    const PluralRule mixed("20 - n % 7 - 2 * 3 / 2 + !n + (n < 3 == n > 1) + (n != 4 || n && 0)");
    for (std::uint64_t n = 0; n < 300; ++n) {
        EXPECT_EQ(arabic.form_for(n), n < 3 ? n : n % 100 < 3 ? 5 : n % 100 <= 10 ? 3 : 4);
        EXPECT_EQ(mixed.form_for(n), 17 - n % 7 + (n == 0 ? 1 : 0) + (n == 2 ? 1 : 0) + (n != 4 ? 1 : 0));
    }
    EXPECT_EQ(PluralRule("5 / n + 5 % n").form_for(0), 0U);
}

TEST(Languages, FallBackAsInGettext) {
    using testing::ElementsAre;
    EXPECT_THAT(fallbacks_of("de"), ElementsAre("de"));
    EXPECT_THAT(fallbacks_of("de_AT@formal"), ElementsAre("de_AT@formal", "de@formal", "de_AT", "de"));
    EXPECT_THAT(fallbacks_of("zh-Hant-TW"), ElementsAre("zh-Hant-TW", "zh-Hant", "zh"));
    EXPECT_EQ(base_language("sr@latin"), "sr");
}

} // namespace
} // namespace wend::test
