#include <wend/formats/json.hpp>
#include <wend/formats/sprite_sheets.hpp>

#include "small_game.hpp"

namespace wend {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SpriteSheets : public test::SmallGame {
protected:
    SpriteSheet sheet_of(std::string_view path, std::string_view animations = "{}") {
        return read_sprite_sheet(files, Value::Table{{"sheet", path},
                                                     {"frame_width", 16},
                                                     {"frame_height", 16},
                                                     {"animations", parse_json(animations, {})}});
    }
    std::string error_with(std::string_view path, std::string_view animations = "{}") {
        return test::error_of([&] { return sheet_of(path, animations); });
    }
};

/// Counted from 1, in a sheet of four columns.
std::vector<int> numbers_in(const SpriteAnimation& animation) {
    std::vector<int> numbers;
    for (const SpriteFrame& frame : animation.frames)
        numbers.push_back(frame.source.y / 16 * 4 + frame.source.x / 16 + 1);
    return numbers;
}

TEST_F(SpriteSheets, APlainImageIsOneFrame) {
    const SpriteSheet sheet = read_sprite_sheet(files, Value::Table{{"sheet", "art/tiles.png"}, {"other", 1}});
    ASSERT_EQ(sheet.frames.size(), 1U);
    EXPECT_EQ(sheet.frames[0].source, (Rect{0, 0, 64, 32}));
}

TEST_F(SpriteSheets, EachDirectionIsOneRowDownAtTheTrueRate) {
    const auto animations =
        sheet_of("art/tiles.png", R"({"walk": {"frames": [2, 3], "fps": 8, "directions": ["down", "up_left"]}})")
            .animations;
    EXPECT_THAT(numbers_in(animations.at("walk_down")), ElementsAre(2, 3));
    EXPECT_THAT(numbers_in(animations.at("walk_up_left")), ElementsAre(6, 7));
    EXPECT_EQ(animations.at("walk_down").frames[0].ticks + animations.at("walk_down").frames[1].ticks, 15);
}

TEST_F(SpriteSheets, AsepriteFramesKeepTheFilesOrderTrimAndDuration) {
    const SpriteSheet sheet = sheet_of("art/hero.json");
    EXPECT_EQ(sheet.image, "art/tiles.png");
    EXPECT_EQ(sheet.frame_size, (Size{16, 16}));
    EXPECT_THAT(numbers_in({sheet.frames}), ElementsAre(1, 2, 3, 4));
    EXPECT_EQ(sheet.frames[1].offset, (Point{2, 1}));
    EXPECT_EQ(sheet.frames[3].ticks, 12);
}

TEST_F(SpriteSheets, AsepriteFramesSurviveAToolThatSortsKeys) {
    files.overlay("art/hero.json", to_json(parse_json(files.read("art/hero.json"), {})));
    EXPECT_THAT(numbers_in({sheet_of("art/hero.json").frames}), ElementsAre(1, 2, 3, 4));
}

TEST_F(SpriteSheets, AsepriteFramesMayBeAnArray) {
    files.overlay(
        "a.json",
        R"({"frames": [{"frame": {"x": 16, "y": 0, "w": 8, "h": 8}, "duration": 1}], "meta": {"image": "art/tiles.png"}})");
    EXPECT_EQ(sheet_of("a.json").frames.at(0).source, (Rect{16, 0, 8, 8}));
    EXPECT_EQ(sheet_of("a.json").frames.at(0).ticks, 1);
}

TEST_F(SpriteSheets, TagsPlayInTheirDirectionAndRepeat) {
    const auto animations = sheet_of("art/hero.json").animations;
    EXPECT_THAT(numbers_in(animations.at("walk_down")), ElementsAre(1, 2, 3, 2));
    EXPECT_THAT(numbers_in(animations.at("walk_up")), ElementsAre(4, 3, 2));
    EXPECT_THAT(numbers_in(animations.at("nod")), ElementsAre(3, 2, 1, 2, 3));
    EXPECT_THAT(numbers_in(animations.at("blink")), ElementsAre(1, 2, 1, 2));
    EXPECT_TRUE(animations.at("walk_up").loops);
    EXPECT_FALSE(animations.at("blink").loops);
}

TEST_F(SpriteSheets, AnEntryChangesATagInAllItsDirections) {
    const auto animations = sheet_of("art/hero.json", R"({"walk": {"loops": false, "fps": 30}})").animations;
    EXPECT_FALSE(animations.at("walk_up").loops);
    EXPECT_EQ(animations.at("walk_down").frames[0].ticks, 2);
    EXPECT_EQ(animations.at("blink").frames[0].ticks, 3);
}

TEST_F(SpriteSheets, MistakesAreNamed) {
    EXPECT_EQ(error_with("art/tiles.png", R"({"a": {"frames": [1], "loop": true}})"),
              R"(animation "a": no setting "loop"; did you mean "loops"?)");
    EXPECT_THAT(error_with("art/tiles.png", R"({"a": {"frames": [0]}})"), HasSubstr("from 1 to 8, got 0"));
    EXPECT_THAT(error_with("art/tiles.png", R"({"a": {"frames": [5], "directions": ["up", "down"]}})"),
                HasSubstr("too few rows"));
    EXPECT_THAT(error_with("art/hero.json", R"({"blnik": {"fps": 1}})"), HasSubstr(R"(did you mean "blink"?)"));
    EXPECT_THAT(error_with("../a.png"), HasSubstr("outside the game's folder"));
    change("art/hero.json", "tiles.png", "tree.png");
    EXPECT_THAT(error_with("art/hero.json"), HasSubstr("the frame lies outside the image"));
}

} // namespace
} // namespace wend
