#include <wend/platform/picture.hpp>
#include <wend/view/text/fonts.hpp>

#include <support/error_of.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wend::test {
namespace {

using testing::StartsWith;

constexpr Color ink{10, 200, 30};

struct BitmapFonts : testing::Test {
    BitmapFonts() { files.overlay("fonts/art/page one.png", encode_png({{2, 1}, {Color{}, ink}})); }

    void add(std::string text) {
        files.overlay("fonts/tiny.fnt", std::move(text));
        fonts.add("tiny", {"fonts/tiny.fnt"});
    }

    void expect_two_kerned_dots() {
        const TextLayout layout = fonts.layout("AA", {"tiny"});
        EXPECT_EQ(layout.size, (Size{7, 5}));
        DrawList list;
        fonts.draw(list, layout);
        const Picture picture = draw_picture(list, images, layout.size, files, log);
        EXPECT_EQ(picture.at(1, 2), ink);
        EXPECT_EQ(picture.at(4, 2), ink);
        EXPECT_EQ(std::count(picture.pixels.begin(), picture.pixels.end(), ink), 2);
    }

    /// The one row of a glyph that is the whole of such a page.
    std::vector<Color> drawn_from(const Picture& page, int alpha_channel) {
        files.overlay("fonts/page.png", encode_png(page));
        add(fmt::format("common lineHeight=1 base=1 alphaChnl={0}\npage id=0 file=page.png\n"
                        "char id=65 x=0 y=0 width={1} height=1 xadvance={1}",
                        alpha_channel, page.size.width));
        DrawList list;
        list.commands.emplace_back(DrawFill{.target = {0, 0, page.size.width, 1}, .color = {255, 0, 0}});
        fonts.draw(list, fonts.layout("A", {"tiny"}));
        return draw_picture(list, images, page.size, files, log).pixels;
    }

    Files files;
    Images images;
    Log log;
    Fonts fonts{files, images, log};
};

TEST_F(BitmapFonts, DrawFromTheTextFormAsWindowsSavesIt) {
    add("\xef\xbb\xbfinfo face=\"Tiny one\" padding=0,0,0,0\r\ncommon lineHeight=5 base=4 packed=0\r\n"
        "page id=0 file=\"art\\page one.png\"\r\nchars count=1\r\n"
        "char id=65   x=1  y=0  width=1 height=1 xoffset=1 yoffset=2 xadvance=4 page=0 letter=\"\"\"\r\n"
        "kerning first=65 second=65 amount=-1\r\n");
    expect_two_kerned_dots();
}

TEST_F(BitmapFonts, DrawFromTheXmlForm) {
    add(R"(<?xml version="1.0"?><font><common lineHeight="5" base="4"/>
        <pages><page id="0" file="art/page one.png"/></pages>
        <chars><char id="65" x="1" y="0" width="1" height="1" xoffset="1" yoffset="2" xadvance="4" page="0"/></chars>
        <kernings><kerning first="65" second="65" amount="-1"/></kernings></font>)");
    expect_two_kerned_dots();
}

TEST_F(BitmapFonts, NameTheLineOfAFault) {
    const auto fault = [&](const char* text) { return error_of([&] { add(text); }); };
    EXPECT_THAT(fault("\ncommon lineHeight=x"), StartsWith("fonts/tiny.fnt:2: lineHeight must be a whole number"));
    EXPECT_THAT(fault("<font>\n\n<common/></font>"), StartsWith("fonts/tiny.fnt:3: \"common\" has no lineHeight"));
    EXPECT_THAT(fault("page id=0 file=a.png"), StartsWith("fonts/tiny.fnt:1: fonts/a.png: no such file"));
    EXPECT_THAT(fault("char id=1 x=0 y=0 width=1 height=1 xadvance=1"), StartsWith("fonts/tiny.fnt:1: no page 0"));
    EXPECT_THAT(fault("<font>\n<comm"), StartsWith("fonts/tiny.fnt:2: bad XML"));
    EXPECT_THAT(fault("BMF\3"), StartsWith("fonts/tiny.fnt: this is BMFont's binary form"));
    EXPECT_THAT(fault(""), StartsWith("fonts/tiny.fnt: this is not a BMFont file"));
}

TEST_F(BitmapFonts, AGreyPageHoldsCoverage) {
    using testing::ElementsAre;
    constexpr Color red{255, 0, 0}, black{0, 0, 0}, white;
    EXPECT_THAT(drawn_from({{2, 1}, {black, white}}, 0), ElementsAre(red, white));
    EXPECT_THAT(drawn_from({{3, 1}, {black, {128, 128, 128}, white}}, 2), ElementsAre(red, Color{1, 1, 1}, white));
    EXPECT_THAT(drawn_from({{3, 1}, {black, {0, 0, 0, 0}, white}}, 1), ElementsAre(black, red, white));
}

TEST_F(BitmapFonts, OnlyTheAsciiOfAnotherCodePageIsUsed) {
    const auto width_of = [&](const char* text, const std::string& info) {
        add("info " + info + "\ncommon lineHeight=5 base=4\npage id=0 file=\"art/page one.png\"\n" +
            "char id=65 x=0 y=0 width=1 height=1 xadvance=40\nchar id=232 x=0 y=0 width=1 height=1 xadvance=40");
        return fonts.layout(text, {"tiny"}).size.width;
    };
    EXPECT_EQ(width_of("è", "charset=\"\" unicode=0"), 40);
    EXPECT_EQ(width_of("è", "charset=\"ANSI\" unicode=0"), 40);
    EXPECT_TRUE(log.history().empty());
    EXPECT_EQ(width_of("A", "charset=\"RUSSIAN\" unicode=0"), 40);
    EXPECT_EQ(width_of("è", "charset=\"RUSSIAN\" unicode=0"), fonts.layout("è").size.width);
    EXPECT_THAT(log.history().at(0).to_string(), StartsWith("fonts/tiny.fnt: warning: the font is in RUSSIAN"));
}

} // namespace
} // namespace wend::test
