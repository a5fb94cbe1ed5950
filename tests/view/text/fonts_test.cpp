#include <wend/view/text/fonts.hpp>

#include <wend/view/text/line_breaks.hpp>

#include <support/error_of.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Color red{255, 0, 0};
constexpr Color gold{255, 200, 0};

struct Text : testing::Test {
    /// Wrapped to the width of a sample.
    std::vector<std::u32string> wrapped(std::string_view text, std::string_view sample) {
        return lines_of(fonts.layout(text, {.width = fonts.layout(sample).size.width}));
    }

    static std::vector<std::u32string> lines_of(const TextLayout& layout) {
        std::vector<std::u32string> lines;
        for (const TextLine& line : layout.lines) {
            lines.emplace_back();
            for (int index = 0; index < line.glyph_count; ++index)
                lines.back() += layout.glyphs.at(static_cast<std::size_t>(line.first_glyph + index)).code;
        }
        return lines;
    }

    std::vector<DrawPicture> drawn(std::string_view text, const TextDrawing& drawing = {}) {
        DrawList list;
        fonts.draw(list, fonts.layout(text), drawing);
        std::vector<DrawPicture> pictures;
        for (const DrawCommand& command : list.commands)
            pictures.push_back(std::get<DrawPicture>(command));
        return pictures;
    }

    Files files;
    Images images;
    Log log;
    Fonts fonts{files, images, log};
};

TEST_F(Text, TheDefaultFontCoversEuropeanLanguages) {
    (void)fonts.layout("„Größe“ «\u202fœuf à l’été\u00a0» ¿Ñandú? “Łódź” — … € Жук Ωμέγα");
    EXPECT_TRUE(log.history().empty());
    EXPECT_LT(fonts.layout("ill").size.width, fonts.layout("mew").size.width);
    EXPECT_EQ(fonts.layout("111").size, fonts.layout("808").size);
    EXPECT_THAT(std::string(default_font_licence()), HasSubstr("OPEN FONT LICENSE"));
}

TEST_F(Text, WrapsAtSpacesAndDashes) {
    EXPECT_THAT(wrapped("one two  three", "one two"), ElementsAre(U"one two  ", U"three"));
    EXPECT_THAT(wrapped("north-west", "north-we"), ElementsAre(U"north-", U"west"));
    EXPECT_THAT(wrapped("ah bon ?", "ah bon"), ElementsAre(U"ah ", U"bon ?"));
    EXPECT_THAT(wrapped("a\r\n\r\nb\n", "wide"), ElementsAre(U"a", U"", U"b", U""));
}

TEST_F(Text, SplitsAWordThatIsLongerThanALine) {
    EXPECT_THAT(wrapped("a 1234567", "123"), ElementsAre(U"a ", U"123", U"456", U"7"));
    EXPECT_THAT(lines_of(fonts.layout("ab", {.width = 1})), ElementsAre(U"a", U"b"));
}

TEST_F(Text, KeepsJapanesePunctuationWithItsWord) {
    EXPECT_THAT(wrapped("あいうえお", "あいう"), ElementsAre(U"あいう", U"えお"));
    EXPECT_THAT(wrapped("あいう。え", "あいう"), ElementsAre(U"あい", U"う。え"));
    EXPECT_THAT(wrapped("あい「う」", "あいう"), ElementsAre(U"あい", U"「う」"));
    EXPECT_FALSE(may_break_before(U"きょ", 1));
    EXPECT_FALSE(may_break_before(U"한글", 1));
}

TEST(LineBreaks, KeepMarksWithTheirWords) {
    // A bar is where a line may end.
    for (const std::u32string_view marked :
         {U"Il |dit |« bonsoir » |et |part.", U"« Oui ! », |dit-|il", U"Er |sagt |»Moin« |zuletzt",
          U"„Ja“ |und |‚nein‘", U"a |( b ) |c", U"¿ Qué ? |no", U"only |.5 |left", U"Ein- |und |-ausgang",
          U"a-\u2060b |c\u00a0d"}) {
        std::u32string text(marked), found;
        std::erase(text, U'|');
        for (std::size_t index = 0; index < text.size(); ++index)
            found += (index > 0 && may_break_before(text, index) ? U"|" : U"") + text.substr(index, 1);
        EXPECT_EQ(found, marked);
    }
}

TEST_F(Text, ShowsASoftHyphenOnlyWhereItDividesAWord) {
    EXPECT_EQ(drawn("Ruder\u00adboot\u00ad"), drawn("Ruderboot"));
    const TextLayout layout = fonts.layout("Ru\u00adder\u00adboot", {.width = fonts.layout("Ruderbo").size.width});
    EXPECT_THAT(lines_of(layout), ElementsAre(U"Ru\u00adder\u00ad", U"boot"));
    EXPECT_EQ(layout.lines[0].width, fonts.layout("Ruder-").size.width);
    EXPECT_EQ(layout.glyphs[2].glyph, nullptr);
    EXPECT_NE(layout.glyphs[6].glyph, nullptr);
}

TEST_F(Text, AlignsLinesWithoutTheirLastSpaces) {
    EXPECT_EQ(fonts.layout("12  ", {.width = 40, .align = TextAlign::right}).lines[0].x, 28);
    EXPECT_EQ(fonts.layout("12\n1234", {.align = TextAlign::centre}).lines[0].x, 6);
}

TEST_F(Text, ObeysColourAndPauseTags) {
    const Palette palette{{"gold", gold}};
    const TextLayout layout =
        fonts.layout("a{color=#ff0000}b{color=gold}c{/color}\nd{pause=0.5}{/color}e", {.palette = &palette});
    std::vector<Color> colors;
    for (const PlacedGlyph& glyph : layout.glyphs)
        colors.push_back(glyph.color);
    EXPECT_THAT(colors, ElementsAre(Color{}, red, gold, red, Color{}));
    EXPECT_THAT(layout.pauses, ElementsAre(TextPause{4, 30}));
}

TEST_F(Text, ShowsUnknownTagsAndEscapedTextAsTyped) {
    EXPECT_THAT(lines_of(fonts.layout("{x}{color=no}{pause=-1}{/color}{{{")),
                ElementsAre(U"{x}{color=no}{pause=-1}{/color}{{"));
    EXPECT_THAT(lines_of(fonts.layout(escape_tags("{{pause=1} {color=#ff0000}"))),
                ElementsAre(U"{{pause=1} {color=#ff0000}"));
}

TEST_F(Text, ReplacesBadBytes) {
    EXPECT_THAT(lines_of(fonts.layout("\xffz\xe2\x82z\xed\xa0\x80z\xe0\x80\x80z\xc3")),
                ElementsAre(U"\ufffdz\ufffdz\ufffdz\ufffdz\ufffd"));
}

TEST_F(Text, WarnsOnceOfAMissingCharacterAndDrawsAMark) {
    EXPECT_EQ(drawn("竜竜").size(), 2U);
    ASSERT_EQ(log.history().size(), 1U);
    EXPECT_THAT(log.history()[0].text, HasSubstr("U+7ADC"));
}

TEST_F(Text, NamesAFontThatCannotBeUsed) {
    files.overlay("bad.ttf", "not a font");
    EXPECT_THAT(error_of([&] { fonts.add("a", {"bad.ttf"}); }), HasSubstr("bad.ttf: this is not a font"));
    EXPECT_THAT(error_of([&] { fonts.add("a", {.size = 0}); }), HasSubstr("size must be"));
    EXPECT_THAT(error_of([&] { return fonts.layout("", {"defualt"}); }), HasSubstr("did you mean \"default\""));
}

TEST_F(Text, DrawsPagesAndTypewritersAtAScale) {
    EXPECT_EQ(drawn("ab\ncd\nef", {.first_line = 1, .line_count = 1}), drawn("cd"));
    EXPECT_EQ(drawn("ab\ncd\nef", {.first_line = 1, .glyph_count = 3}), drawn("c"));
    const Rect plain = drawn("a")[0].target;
    const auto large = drawn("a", {.at = {10, 0}, .scale = 3, .shadow = red});
    ASSERT_EQ(large.size(), 2U);
    EXPECT_EQ(large[1].target, (Rect{10 + plain.x * 3, plain.y * 3, plain.width * 3, plain.height * 3}));
    EXPECT_EQ(large[0].target.x, large[1].target.x + 3);
    EXPECT_EQ(large[0].tint, red);
}

TEST_F(Text, RasterisesAGlyphOnlyWhenItIsFirstDrawn) {
    (void)fonts.layout("abc");
    EXPECT_EQ(images.make({1, 1}), 1U) << "laying out made an image";
    const ImageId atlas = drawn("abc")[0].image;
    const std::uint32_t revision = images[atlas].revision;
    drawn("cab");
    EXPECT_EQ(images[atlas].revision, revision);
}

TEST_F(Text, TakesJapaneseFromAFallbackAndKeepsItCrisp) {
    const std::filesystem::path file = "/usr/share/fonts/truetype/dotgothic16/DotGothic16-Regular.ttf";
    if (!std::filesystem::exists(file))
        GTEST_SKIP() << "fonts-dotgothic16 is not installed";
    files.overlay("dot.ttf", read_file(file, "dot.ttf"));
    fonts.add("default", {.fallbacks = {"japanese"}});
    fonts.add("japanese", {.path = "dot.ttf", .size = 16, .fallbacks = {"default"}});
    EXPECT_EQ(fonts.layout("1竜").size.width, 6 + 16);
    EXPECT_GT(fonts.layout("1竜").line_height, fonts.layout("1").line_height);
    std::set<int> alphas;
    for (const Color pixel : images[drawn("竜")[0].image].pixels)
        alphas.insert(pixel.alpha);
    EXPECT_THAT(alphas, ElementsAre(0, 255));
    EXPECT_TRUE(log.history().empty());
}

TEST_F(Text, ALongLineIsOnePictureThatOnlyItsLikeShares) {
    const std::string line = "The bridge is out, so the party waits by the mill.";
    const std::vector<DrawPicture> first = drawn(line), moved = drawn(line, {.at = {7, 9}});
    ASSERT_EQ(first.size(), 1U);
    DrawPicture expected = first[0];
    expected.target.x += 7;
    expected.target.y += 9;
    EXPECT_THAT(moved, ElementsAre(expected));
    EXPECT_NE(drawn(line, {.shadow = red}).at(0).image, expected.image);
    EXPECT_NE(drawn("{color=#ff0000}" + line).at(0).image, expected.image);
    EXPECT_NE(drawn("She" + line.substr(3)).at(0).image, expected.image);
}

TEST_F(Text, UsesOnlyTheAsciiOfABitmapFontThatIsNotUnicode) {
    const auto width_of = [&](const char* text, const char* registry, const char* encoding) {
        std::string font = fmt::format("STARTFONT 2.1\nFONT wide\nSIZE 8 75 75\nFONTBOUNDINGBOX 1 1 0 0\n"
                                       "STARTPROPERTIES 4\nFONT_ASCENT 8\nFONT_DESCENT 0\nCHARSET_REGISTRY \"{}\"\n"
                                       "CHARSET_ENCODING \"{}\"\nENDPROPERTIES\nCHARS 2\n",
                                       registry, encoding);
        for (const int code : {65, 232})
            font += fmt::format("STARTCHAR c{0}\nENCODING {0}\nDWIDTH 40 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\n", code);
        files.overlay("wide.bdf", font + "ENDFONT"); // As an editor may leave it, with no line end.
        fonts.add("wide", {"wide.bdf"});
        return fonts.layout(text, {"wide"}).size.width;
    };
    EXPECT_EQ(width_of("è", "ISO8859", "1"), 40);
    EXPECT_EQ(width_of("è", "FontSpecific", "0"), 40);
    EXPECT_TRUE(log.history().empty());
    EXPECT_EQ(width_of("A", "ISO8859", "2"), 40);
    EXPECT_EQ(width_of("è", "ISO8859", "2"), fonts.layout("è").size.width);
    EXPECT_THAT(log.history().at(0).to_string(), HasSubstr("wide.bdf: warning: the font is in ISO8859-2"));
}

TEST_F(Text, RefusesAFontThatNoRuntimeReads) {
    files.overlay("web.ttf", "wOF2");
    EXPECT_THAT(error_of([&] { fonts.add("a", {"web.ttf"}); }), HasSubstr("web.ttf: a packed game cannot read WOFF2"));
}

} // namespace
} // namespace wend::test
