#include <wend/formats/image_size.hpp>

#include "small_game.hpp"

namespace wend {
namespace {

using testing::HasSubstr;

class ImageSize : public test::SmallGame {
protected:
    std::string error_with(std::string bytes, const char* path = "a.png") {
        files.overlay(path, std::move(bytes));
        return test::error_of([&] { return read_image_size(files, path); });
    }
};

TEST_F(ImageSize, ComesFromTheHeaderOfAWholeFile) {
    for (const char* path : {"art/tiles.png", "art/tiles.jpg", "art/tiles.bmp", "art/tiles.gif"}) {
        EXPECT_EQ(read_image_size(files, path), (Size{64, 32})) << path;
        const std::string whole = files.read(path);
        for (std::size_t size = 4; size < whole.size() - 1; size += 7)
            ASSERT_EQ(error_with(whole.substr(0, size)), "a.png: the image is cut short") << path << size;
    }
}

TEST_F(ImageSize, NamesWhatCannotBeAnImage) {
    EXPECT_THAT(error_with(files.read("art/tiles.png").replace(18, 1, "\x40")),
                HasSubstr("16448 x 32 px, and the limit is 16384"));
    EXPECT_EQ(error_with(""), "a.png: the image is empty");
    EXPECT_THAT(error_with("<svg/>"), HasSubstr("not a PNG, JPEG, BMP or GIF"));
    EXPECT_THAT(error_with("version https://git-lfs"), HasSubstr("Git LFS pointer"));
    EXPECT_THAT(error_with("", "a.aseprite"), HasSubstr("cannot read .aseprite files"));
}

TEST_F(ImageSize, RefusesAJpegThatOnlySomeBuildsDecode) {
    std::string jpeg = files.read("art/tiles.jpg");
    files.overlay("a.jpg", jpeg.replace(jpeg.find("\xff\xc0"), 2, "\xff\xc9"));
    EXPECT_THAT(test::error_of([&] { return read_image_size(files, "a.jpg"); }), testing::HasSubstr("arithmetic"));
}

} // namespace
} // namespace wend
