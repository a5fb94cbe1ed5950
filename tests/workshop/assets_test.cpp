#include <platform/flat_wave.hpp>
#include <support/test_game.hpp>
#include <wend/formats/ogg.hpp>
#include <wend/platform/picture.hpp>
#include <wend/workshop/check/check.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

struct Assets : testing::Test {
    [[nodiscard]] std::vector<std::string> found() const {
        std::vector<std::string> lines;
        for (const Finding& each : check_game(game.files).findings)
            lines.push_back(each.to_string());
        return lines;
    }
    /// Whole, so that only decoding it finds the fault.
    [[nodiscard]] std::string garbled_png() const { return std::string(png).replace(png.find("IDAT") + 4, 2, "??"); }

    TestGame game;
    const std::string png = encode_png({{1, 1}, {Color{}}});
};

TEST_F(Assets, ThatScriptsNameAreOpened) {
    game.write("main.lua", "wend.say('Hi', { portrait = 'face.png' }) wend.sound.play('bell.wav')");
    game.write("face.png", png).write("bell.wav", flat_wave(1, 100));
    EXPECT_THAT(found(), IsEmpty());
    game.write("face.png", png.substr(0, 40)).write("bell.wav", flat_wave(1, 100).substr(0, 100));
    EXPECT_THAT(found(),
                ElementsAre("bell.wav: cannot play it: the sound is cut short", "face.png: the image is cut short"));
}

TEST_F(Assets, ThatMapsSheetsAndFontsNameAreDecoded) {
    game.map(room(5, 5), {start_at(1, 1)}, "maps/a/a.tmx",
             "<properties>" + property("music", "tune.mp3") +
                 R"(</properties><imagelayer><image source="sky.png"/></imagelayer>)");
    game.write("main.lua", "local sheet, font = 'cat.json', 'runes.fnt'").write("maps/a/tune.mp3", "ID3");
    game.write("cat.json",
               R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {"image": "cat.png"}})");
    game.write("runes.fnt", "common lineHeight=1 base=1\npage id=0 file=runes.png\n"
                            "char id=65 x=0 y=0 width=1 height=1 xadvance=1");
    for (const char* path : {"cat.png", "maps/a/sky.png", "runes.png"})
        game.write(path, garbled_png());
    EXPECT_THAT(found(), ElementsAre(StartsWith("cat.png: cannot read"), StartsWith("maps/a/sky.png: cannot read"),
                                     StartsWith("maps/a/tune.mp3: a game reads no sounds but"),
                                     StartsWith("runes.png: cannot read")));
}

TEST_F(Assets, AnOggMustOpenInTheDecoderOfTheRuntimes) {
    const std::string ogg = Files(WEND_SOURCE_DIR "/tests/platform").read("level.ogg");
    game.write("main.lua", "wend.sound.play('a.ogg')").write("a.ogg", ogg);
    EXPECT_THAT(found(), IsEmpty());
    OggVorbis broken(ogg);
    broken.setup.replace(8, 3, "???");
    game.write("a.ogg", broken.write());
    EXPECT_THAT(found(), ElementsAre("a.ogg: cannot play it: its Vorbis data is damaged; export it again"));
}

TEST_F(Assets, AFontIsRefusedUnlessEveryRuntimeReadsIt) {
    const auto fault_of = [&](const std::string& bytes) {
        game.write("main.lua", "local font = 'a.otb'").write("a.otb", bytes);
        return found().at(0);
    };
    EXPECT_THAT(fault_of("wOF2"), StartsWith("a.otb: a packed game cannot read WOFF2 fonts"));
    EXPECT_THAT(fault_of("BZh9"), StartsWith("a.otb: a packed game cannot read bzip2-compressed fonts"));
    EXPECT_THAT(fault_of("text"), StartsWith("a.otb: this is not a font"));
    using namespace std::string_literals;
    EXPECT_EQ(fault_of("OTTO\0\1"s + std::string(6, '\0') + "CFF sum.\0\0\0\x1c\0\0\0\x40"s),
              "a.otb: the font is cut short");
    // Version 2, 200 bytes, 8 px high, and its name at byte 150.
    std::string windows(200, '\0');
    for (const auto& [at, byte] : {std::pair(1U, 2), {2, 200}, {68, 8}, {88, 8}, {105, 150}})
        windows[at] = static_cast<char>(byte);
    EXPECT_THAT(fault_of(windows), StartsWith("a.otb: a packed game cannot read Windows FNT fonts"));
}

TEST_F(Assets, ATextObjectNeedsATranslationUnlessItIsHidden) {
    game.map(room(5, 5), {start_at(1, 1), "><text>Inn</text>", R"(visible="0"><text>To do</text>)"});
    game.write("translations/de.po", "msgid \"Hi\"\nmsgstr \"Hallo\"\n");
    EXPECT_THAT(found(), ElementsAre(testing::HasSubstr("\"Inn\"")));
}

TEST_F(Assets, ThatNothingNamesAreWarnedOfUnlessPacksLeaveThemOut) {
    game.write(".wendignore", "sketches/");
    for (const char* path : {"art/a.png", "sketches/old/a.png", "tests/a.png"})
        game.write(path, garbled_png());
    EXPECT_THAT(found(), ElementsAre(StartsWith("art/a.png: warning: cannot read the image")));
}

TEST_F(Assets, AFaultThatAMapMetIsNotRepeated) {
    game.map(room(5, 5), {start_at(1, 1)}, "maps/a/a.tmx", R"(<imagelayer><image source="sky.png"/></imagelayer>)");
    game.write("maps/a/sky.png", png.substr(0, 40));
    EXPECT_THAT(found(), ElementsAre("maps/a/a.tmx:1: maps/a/sky.png: the image is cut short"));
}

TEST_F(Assets, AScriptsStringsMustBeUtf8ButNotItsCommentsOrEscapes) {
    game.write("a.lua", "-- Gr\xfc\xdf\nlocal fine = 'ok'").write("b.lua", R"(local bytes = '\xff')");
    EXPECT_THAT(found(), IsEmpty());
    game.write("a.lua", "\nlocal one, two = 'Gr\xfc\xdf',\n'\xe9'").write("b.lua", R"(wend.say('Gr\xfcn'))");
    EXPECT_THAT(found(), ElementsAre(StartsWith("a.lua:2: warning: this text is not UTF-8"),
                                     StartsWith("b.lua:1: warning: this text is not UTF-8")));
}

TEST_F(Assets, AVariantOfALanguageFallsBackOnIt) {
    game.write("main.lua", "print(wend.translate('Hi'), wend.translate('Bye'), wend.translate('Yes'))");
    game.write("translations/de.po", "msgid \"Hi\"\nmsgstr \"Hallo\"\nmsgid \"Bye\"\nmsgstr \"Ade\"\n");
    game.write("translations/de@formal.po", "msgid \"Hi\"\nmsgstr \"Guten Tag\"\n");
    EXPECT_THAT(found(), IsEmpty());
    game.start.language = "de@formal";
    EXPECT_EQ(game.play("1").printed, "Guten Tag\tAde\tJa\n");
}

} // namespace
} // namespace wend::test
