#include <wend/formats/neighbours.hpp>

#include "small_game.hpp"

namespace wend {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Neighbours : public test::SmallGame {
protected:
    std::vector<Neighbour> of(std::string_view path) { return neighbours_of(files, log, read(path)); }

    const Neighbour to_the_left{"maps/room.tmj", {-32_px, -10_px, 0_px, 22_px}};
};

TEST_F(Neighbours, AreThoseThatTouchWithOrWithoutASize) {
    EXPECT_THAT(of("maps/room.tmx"), ElementsAre(to_the_left));
    EXPECT_THAT(of(tmx("")), testing::IsEmpty());
    EXPECT_EQ(of("maps/isle.ldtk").size(), 1U);
}

TEST_F(Neighbours, PatternsMatchMapsAlone) {
    for (const char* path : {"maps/field_0_-1.tmx", "maps/field_0_-1.lua", "maps/field_0_-2.tmx"})
        files.overlay(path, "");
    EXPECT_THAT(of("maps/room.tmx"),
                ElementsAre(to_the_left, Neighbour{"maps/field_0_-1.tmx", {0_px, -32_px, 32_px, 0_px}}));
}

TEST_F(Neighbours, AWorldMayBeInAFolderAboveAndFarFromItsOrigin) {
    files.overlay("all.world", R"({"maps": [{"fileName": "maps/test.tmx", "x": 90000000},
        {"fileName": "maps/room.tmx", "x": 90000032, "width": 32, "height": 32},
        {"fileName": "gone.tmx", "x": 90000000, "y": 16, "width": 32, "height": 32}]})");
    EXPECT_THAT(of(tmx("")), ElementsAre(Neighbour{"maps/room.tmx", {32_px, 0_px, 64_px, 32_px}}));
    EXPECT_THAT(logged(), ElementsAre("all.world:3: warning: no such map as gone.tmx"));
}

TEST_F(Neighbours, NoRegexpHangsOrStopsTheMap) {
    files.overlay(std::string(200, 'a') + ".tmx", "");
    for (const std::string& regexp :
         {std::string("(a*)*(b)"), std::string("(x"), std::string("((a?){999}){99}"), std::string(100'000, '(')}) {
        files.overlay("a.world", fmt::format(R"({{"patterns": [{{"regexp": "{}"}}]}})", regexp));
        EXPECT_THAT(of("maps/room.tmx"), ElementsAre(to_the_left));
    }
    EXPECT_THAT(logged(), testing::IsSupersetOf({HasSubstr("cannot use the regexp"), HasSubstr("repeats too much")}));
}

TEST_F(Neighbours, HaveTheirTrueSizeWhateverTheWorldSays) {
    files.overlay("all.world", R"({"maps": [{"fileName": "maps/test.tmx"},
        {"fileName": "maps/room.tmx", "x": -32, "width": 16, "height": 16},
        {"fileName": "maps/room.tmj", "y": -64, "width": 64, "height": 64},
        {"fileName": "maps/endless.tmx", "y": -48, "width": 16, "height": 48}]})");
    EXPECT_THAT(of(tmx("")), ElementsAre(Neighbour{"maps/room.tmx", {-32_px, 0_px, 0_px, 32_px}},
                                         Neighbour{"maps/endless.tmx", {0_px, -48_px, 16_px, 0_px}}));
}

} // namespace
} // namespace wend
