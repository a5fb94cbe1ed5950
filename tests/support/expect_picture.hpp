#pragma once

#include <support/test_game.hpp>

#include <wend/base/path.hpp>
#include <wend/platform/picture.hpp>

#include <cstdlib>

namespace wend::test {

/// The game's frame, at a multiple of its view.
inline Picture picture_of(TestGame& test, int scale = 1) {
    Game& game = test.game();
    const Size size{game.view().width * scale, game.view().height * scale};
    DrawList list;
    game.draw(list, {size});
    return draw_picture(list, game.play().stage.images, size, game.files, game.log);
}

/// Gives a test's game one of the sample's files, under the same path.
inline void borrow_from_sample(TestGame& test, std::string_view path) {
    const std::string whole = fmt::format("{}/examples/lantern/{}", WEND_SOURCE_DIR, path);
    test.write(path, read_file(native_path(whole), whole));
}

/// Compares the game's frame with tests/lua/pictures/NAME.png. With WEND_UPDATE_PICTURES set, it writes that file
/// instead: look at it before committing it.
inline void expect_picture(TestGame& test, std::string_view name) {
    const auto path = native_path(fmt::format("{}/tests/lua/pictures/{}.png", WEND_SOURCE_DIR, name));
    const Picture drawn = picture_of(test);
    if (std::getenv("WEND_UPDATE_PICTURES") != nullptr) {
        std::filesystem::create_directories(path.parent_path());
        return write_png(path, drawn);
    }
    ASSERT_TRUE(std::filesystem::exists(path)) << path << " is missing; set WEND_UPDATE_PICTURES=1 to write it";
    const Picture kept = read_png(path);
    ASSERT_TRUE(drawn.size == kept.size) << path << " has another size";

    constexpr int rounding = 4; // SDL's versions and CPUs round a blend differently.
    int different = 0;
    for (std::size_t i = 0; i < kept.pixels.size(); ++i) {
        const Color a = drawn.pixels[i], b = kept.pixels[i];
        const int gap = std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
        different += gap > rounding ? 1 : 0;
    }
    if (different > 0) {
        const auto seen = std::filesystem::temp_directory_path() / fmt::format("wend_{}.png", name);
        write_png(seen, drawn);
        ADD_FAILURE() << different << " pixels differ from " << path << "; what was drawn is in " << seen;
    }
}

} // namespace wend::test
