#include <wend/formats/bytes.hpp>
#include <wend/platform/picture.hpp>

#include <support/expect_picture.hpp>

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using namespace std::string_literals;

std::string big_endian(std::int64_t number) {
    const std::string bytes = little_endian(number, 4);
    return {bytes.rbegin(), bytes.rend()};
}

std::string png_chunk(const std::string& name, const std::string& body) {
    std::uint32_t sum = ~0U;
    for (const char byte : name + body) {
        sum ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = sum >> 1U ^ (sum & 1U) * 0xedb88320U;
    }
    return big_endian(std::ssize(body)) + name + body + big_endian(~sum);
}

/// Two pixels side by side, stored without compression.
std::vector<Color> decoded(char type, char depth, const std::string& row, const std::string& chunks) {
    const std::string data = '\0' + row;
    std::int64_t low = 1, high = 0;
    for (const char byte : data)
        high += low += static_cast<unsigned char>(byte);
    const std::string stored = "\x78\x01\x01" + little_endian(std::ssize(data), 2) +
                               little_endian(~std::ssize(data), 2) + data + big_endian(high << 16 | low);
    return decode_picture("\x89PNG\r\n\x1a\n" +
                              png_chunk("IHDR", big_endian(2) + big_endian(1) + depth + type + "\0\0\0"s) + chunks +
                              png_chunk("IDAT", stored) + png_chunk("IEND", ""),
                          "a.png")
        .pixels;
}

auto clear_then(Color color) {
    return testing::ElementsAre(testing::Field(&Color::alpha, 0), color);
}

TEST(Png, HasItsTransparencyInEveryColourTypeAndDepth) {
    const auto key = [](const std::string& samples) { return png_chunk("tRNS", samples); };
    EXPECT_THAT(decoded(0, 1, "\x40", key("\0\0"s)), clear_then({255, 255, 255}));
    EXPECT_THAT(decoded(0, 2, "\x90", key("\0\2"s)), clear_then({85, 85, 85}));
    EXPECT_THAT(decoded(0, 4, "\x31", key("\0\3"s)), clear_then({17, 17, 17}));
    EXPECT_THAT(decoded(0, 8, "\x07\x42", key("\0\7"s)), clear_then({66, 66, 66}));
    EXPECT_THAT(decoded(0, 16, "\x07\x09\x42\x42", key("\7\x09")), clear_then({66, 66, 66}));
    EXPECT_THAT(decoded(2, 8, "\1\2\3\1\2\4", key("\0\1\0\2\0\3"s)), clear_then({1, 2, 4}));
    EXPECT_THAT(decoded(2, 16, "\1\7\2\7\3\7\7\7\7\7\7\7", key("\1\7\2\7\3\7")), clear_then({7, 7, 7}));
    EXPECT_THAT(decoded(3, 8, "\0\1"s, png_chunk("PLTE", "\1\2\3\1\2\3") + key("\0"s)), clear_then({1, 2, 3}));
    EXPECT_THAT(decoded(4, 8, "\x07\0\x42\x80"s, ""), clear_then({66, 66, 66, 128}));
}

TEST(Png, PrintsNothingWhetherOddOrDamaged) {
    testing::internal::CaptureStderr();
    EXPECT_EQ(decoded(0, 8, "\1\2", png_chunk("iCCP", "not a profile")).at(1), (Color{2, 2, 2}));
    EXPECT_THROW((void)decoded(2, 8, "few", ""), Error);
    std::string changed = encode_png({{1, 1}, {Color{}}});
    changed[changed.rfind("IEND") - 9] ^= 1;
    EXPECT_THROW((void)decode_picture(changed, "a.png"), Error);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(Pictures, OfEachFormatAreDecoded) {
    const Files files(WEND_SOURCE_DIR "/tests/formats/game/art");
    for (const char* path : {"tiles.png", "tiles.jpg", "tiles.bmp", "tiles.gif"})
        EXPECT_EQ(decode_picture(files.read(path), path).size, (Size{64, 32})) << path;
}

TEST(Pictures, AnLdtkEntitysTileFitsInsideAtItsPivot) {
    constexpr Color green{0, 255, 0};
    // The rows of the view that show the tile, of an entity whose pivot is always at the same place.
    const auto rows_of = [&](const char* class_name, int height, double pivot) {
        TestGame game;
        game.write("game.lua", "return { start = { map = 'a.ldtk' }, view = { 160, 144 } }");
        game.write("prefabs/pot.lua", "return {}").write("pot.png", encode_png({{4, 4}, std::vector(16, green)}));
        game.write("a.ldtk", fmt::format(R"({{"jsonVersion": "1.5.3", "defs": {{"layers": [{{"uid": 1}}],
            "entities": [{{"uid": 2, "tileRenderMode": "FitInside"}}], "tilesets": [{{"uid": 3, "relPath": "pot.png"}}]}},
            "levels": [{{"identifier": "A", "iid": "a", "pxWid": 160, "pxHei": 144, "layerInstances": [
            {{"__identifier": "Things", "__type": "Entities", "layerDefUid": 1, "__gridSize": 16, "__cWid": 10,
              "__cHei": 9, "entityInstances": [
            {{"__identifier": "Spawn", "iid": "s", "px": [120, 72], "width": 1, "height": 1}},
            {{"__identifier": "{}", "iid": "p", "defUid": 2, "px": [16, 64], "__pivot": [0, {}], "width": 8,
              "height": {}, "__tile": {{"tilesetUid": 3, "x": 0, "y": 0, "w": 4, "h": 4}}}}]}}]}}]}})",
                                         class_name, pivot, height));
        const Picture picture = picture_of(game.play("1"));
        std::vector<int> rows;
        for (int y = 0; y < picture.size.height; ++y) {
            if (picture.at(20, y) == green)
                rows.push_back(y);
        }
        return rows;
    };
    for (const char* class_name : {"Pot", "Scenery"}) {
        EXPECT_THAT(rows_of(class_name, 32, 1), testing::ElementsAre(56, 57, 58, 59, 60, 61, 62, 63)) << class_name;
        EXPECT_THAT(rows_of(class_name, 32, 0), testing::ElementsAre(64, 65, 66, 67, 68, 69, 70, 71)) << class_name;
    }
}

} // namespace
} // namespace wend::test
