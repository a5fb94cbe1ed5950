#include "small_game.hpp"

namespace wend {
namespace {

using test::repeated;
using testing::HasSubstr;
using testing::StartsWith;
using TiledFaults = test::SmallGame;

TEST_F(TiledFaults, AnotherOrientationIsNamed) {
    change("maps/room.tmx", "orthogonal", "isometric");
    EXPECT_EQ(error_in("maps/room.tmx"),
              "maps/room.tmx:2: the map is isometric, and only orthogonal maps can be played");
}

TEST_F(TiledFaults, ADeletedTileKeepsItsCellsAndWarnsOnceALayer) {
    const Map map = read(tmx(R"(<tileset firstgid="20" source="../art/props.tsj"/>
        <layer name="a"><data encoding="csv">21,9</data></layer>
        <objectgroup><object id="4" name="b" gid="9"/></objectgroup>)"));
    EXPECT_EQ(map.layers.at(0).cells.at({0, 0}).gid(), 21U);
    EXPECT_THAT(logged(),
                testing::ElementsAre(
                    StartsWith(R"(maps/test.tmx:3: warning: layer "a", at 0,0: tileset "props" has no tile 1)"),
                    StartsWith(R"(maps/test.tmx:4: object 4 "b": warning: tileset "tiles" has no tile 8)")));
}

TEST_F(TiledFaults, AGidInNoTilesetIsPlaced) {
    change(tmx(R"(<layer name="a"><data encoding="csv">5,1</data></layer>)"), R"(firstgid="1")", R"(firstgid="5")");
    EXPECT_EQ(error_in("maps/test.tmx"), R"(maps/test.tmx:2: layer "a", at 1,0: gid 1 is in no tileset)");
}

TEST_F(TiledFaults, AMissingFileIsBlamedOnTheLineThatNamesIt) {
    EXPECT_EQ(error_in(tmx(R"(<tileset firstgid="9" source="../art/tile.tsx"/>)")),
              R"(maps/test.tmx:2: art/tile.tsx: no such file; did you mean "art/tiles.tsx"?)");
    EXPECT_THAT(error_in(tmx(R"(<objectgroup><object id="1" template="a.tx"/></objectgroup>)")),
                StartsWith("maps/test.tmx:2: object 1: maps/a.tx: no such file"));
    change("art/tiles.tsx", "tiles.png", "gone.png");
    EXPECT_THAT(error_in(tmx("")), StartsWith("art/tiles.tsx:2: art/gone.png: no such file"));
}

TEST_F(TiledFaults, AFileOfTheWrongKindIsNamed) {
    EXPECT_EQ(error_in("art/tiles.tsx"), "art/tiles.tsx:2: this is not a Tiled map");
    EXPECT_EQ(error_in("art/hero.json"), "art/hero.json:1: this is not a Tiled map");
    files.overlay("a.tmx", "\n");
    EXPECT_EQ(error_in("a.tmx"), "a.tmx: the file is empty");
}

TEST_F(TiledFaults, ASyntaxErrorHasItsLine) {
    EXPECT_THAT(error_in(tmx("\n<<<<<<< HEAD\n<layer/>")), StartsWith("maps/test.tmx:3: bad XML"));
    EXPECT_THAT(error_in(tmx("</map>\n<map>")), StartsWith("maps/test.tmx:3: bad XML"));
    EXPECT_THAT(error_in(tmx(R"(<layer name="a" name="b"/>)")), StartsWith("maps/test.tmx:2: bad XML"));
}

TEST_F(TiledFaults, DataMustBeExactlyItsDeclaredSizeInEveryEncoding) {
    const std::string whole = files.read("maps/endless.tmx");
    const std::string size = R"(width="2" height="2")";
    for (std::size_t at = whole.find(size); at != std::string::npos; at = whole.find(size, at + 1)) {
        files.overlay("maps/endless.tmx", std::string(whole).replace(at, size.size(), R"(width="3" height="1")"));
        EXPECT_THAT(error_in("maps/endless.tmx"), HasSubstr("more than the 3 tiles"));
        files.overlay("maps/endless.tmx", std::string(whole).replace(at, size.size(), R"(width="5" height="1")"));
        EXPECT_THAT(error_in("maps/endless.tmx"), HasSubstr("has 4 tiles, and its size calls for 5"));
    }
}

TEST_F(TiledFaults, DamagedDataIsRefused) {
    const auto error_with = [&](std::string_view data) {
        return error_in(tmx(fmt::format("<layer><data {}</data></layer>", data)));
    };
    EXPECT_THAT(error_with(R"(encoding="csv">1,-1)"), HasSubstr("tile 2 of the data is not"));
    EXPECT_THAT(error_with(R"(encoding="base64">AA!A)"), HasSubstr("not base64"));
    EXPECT_THAT(error_with(R"(encoding="base64" compression="zlib">eJxj)"), HasSubstr("cut short"));
    EXPECT_THAT(error_with(R"(encoding="base64" compression="zstd">AAAA)"), HasSubstr("damaged"));
    EXPECT_THAT(error_with(R"(encoding="base64" compression="lzma">AAAA)"), HasSubstr(R"(no compression "lzma")"));
}

TEST_F(TiledFaults, ANumberMustBeOneAndWithinReach) {
    for (const char* x : {"nan", "inf", "1e30", "1,5", ""})
        EXPECT_THAT(error_in(tmx(fmt::format(R"(<objectgroup><object id="1" x="{}"/></objectgroup>)", x))),
                    StartsWith("maps/test.tmx:2: object 1: x must be"));
}

TEST_F(TiledFaults, SizesPastTheLimitsAreRefusedBeforeAnyDataIsRead) {
    EXPECT_THAT(error_in(tmx("", R"(width="4097" height="1")")), HasSubstr("4097 x 1 tiles, and the limit is 4096"));
    EXPECT_THAT(error_in(tmx(repeated("<layer/>", 5), R"(width="4096" height="4096")")), HasSubstr("cells in all"));
    EXPECT_EQ(read(tmx(repeated("<objectgroup/>", 256))).layers.size(), 256U);
    EXPECT_THAT(error_in(tmx(repeated("<objectgroup/>", 257))), HasSubstr("limit of 256 layers"));
    EXPECT_THAT(error_in(tmx(R"(<layer><data><chunk x="65536" y="0" width="1" height="1"/></data></layer>)",
                             R"(infinite="1")")),
                HasSubstr("past the limit of 1048576 px"));
}

TEST_F(TiledFaults, NestingStopsAtItsLimit) {
    const auto groups = [&](int depth) {
        return error_in(tmx(repeated("<group>", depth) + repeated("</group>", depth)));
    };
    const auto classes = [&](int depth) {
        return error_in(tmx(repeated(R"(<properties><property name="a" type="class">)", depth) +
                            repeated("</property></properties>", depth)));
    };
    EXPECT_EQ(groups(64), "no error");
    EXPECT_EQ(classes(64), "no error");
    for (const int depth : {65, 50'000}) {
        EXPECT_THAT(groups(depth), HasSubstr("nested too deeply"));
        EXPECT_THAT(classes(depth), HasSubstr("nested too deeply"));
    }
}

TEST_F(TiledFaults, ANamelessTypeIsNotTakenForEveryProperty) {
    change("game.tiled-project", R"("name": "Mood")", R"("name": "")");
    EXPECT_EQ(error_in(tmx("")), "game.tiled-project:2: a custom type has no name");
}

TEST_F(TiledFaults, AClassThatHoldsItselfIsRefused) {
    files.overlay("game.tiled-project", R"({"propertyTypes": [{"name": "a", "type": "class",
        "members": [{"name": "inner", "type": "class", "propertyType": "a", "value": {}}]}]})");
    EXPECT_THAT(error_in(tmx(R"(<objectgroup class="a"/>)")), StartsWith("game.tiled-project:2: nested too deeply"));
}

} // namespace
} // namespace wend
