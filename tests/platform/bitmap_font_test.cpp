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

} // namespace
} // namespace wend::test
