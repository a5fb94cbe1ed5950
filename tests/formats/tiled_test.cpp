#include <wend/formats/json.hpp>

#include "small_game.hpp"

namespace wend {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Tiled = test::SmallGame;

/// The same room in each syntax.
class TiledRoom : public test::SmallGame, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(, TiledRoom, testing::Values("maps/room.tmx", "maps/room.tmj"));

TEST_P(TiledRoom, HasItsSettingsAndNoWarnings) {
    const Map map = read(GetParam());
    EXPECT_EQ(map.extent, (TileRange{0, 0, 2, 2}));
    EXPECT_EQ(map.render_order, RenderOrder::left_up);
    EXPECT_EQ(map.background, (Color{0x10, 0x20, 0x30, 0x80}));
    EXPECT_THAT(logged(), testing::IsEmpty());
}

TEST_P(TiledRoom, PropertiesKeepTheirTypes) {
    EXPECT_EQ(to_json(read(GetParam()).properties),
              R"({"body":{"glow":"#ff000080","solid":true,"width":8.0},"loot":[3,["#0000ff"]],"pace":2.0,)"
              R"("senses":"sight,touch","story":"Café\nat dusk"})");
}

TEST_P(TiledRoom, AnImageCollectionMayHaveGapsAndParts) {
    const Map map = read(GetParam());
    const TileRef first = map.resolve(map.layers[0].cells.at({0, 0})),
                  third = map.resolve(map.layers[0].cells.at({0, 1}));
    EXPECT_EQ(first.tileset->picture(first.id).image->path, "art/tree.png");
    EXPECT_EQ(first.tileset->picture(first.id).source, (Rect{0, 0, 16, 32}));
    EXPECT_EQ(third.tileset->picture(third.id).source, (Rect{16, 8, 8, 4}));
}

TEST_P(TiledRoom, ATilesetHasShapesFramesAndAColourKey) {
    const Map map = read(GetParam());
    const Tileset& tileset = *map.tilesets[1].tileset;
    EXPECT_EQ(tileset.offset, (Point{1, 2}));
    EXPECT_EQ(tileset.image.transparent, (Color{255, 0, 255}));
    const Tile& tile = *tileset.tile(1);
    EXPECT_THAT(tile.shapes.at(0).points, ElementsAre(MapPoint{0, 0}, MapPoint{16, 0}, MapPoint{0, 16}));
    EXPECT_EQ(tile.frames.at(1).tile, 3);
    EXPECT_EQ(tile.frames.at(1).milliseconds, 200);
    EXPECT_EQ(tile.properties["wood"], "class");
}

TEST_P(TiledRoom, GroupsFoldIntoTheirLayers) {
    const Layer sky = read(GetParam()).layers.at(1);
    EXPECT_THAT(sky.groups, ElementsAre("house"));
    EXPECT_EQ(sky.offset, (MapPoint{4.5, -2}));
    EXPECT_EQ(sky.parallax, (MapPoint{0.25, 1}));
    EXPECT_EQ(sky.opacity, 0.25);
    EXPECT_EQ(sky.tint, (Color{255, 0, 0}));
    EXPECT_FALSE(sky.visible);
    EXPECT_TRUE(sky.repeat_x);
    EXPECT_EQ(sky.floor(), 1);
    EXPECT_TRUE(sky.is_above());
}

TEST_P(TiledRoom, AValueComesFromTheObjectThenItsTemplateItsTileAndItsClass) {
    const MapObject chest = read(GetParam()).layers.at(2).objects.at(0);
    EXPECT_EQ(chest.name, "chest");
    EXPECT_EQ(chest.class_name, "chest");
    EXPECT_EQ(chest.tile.bits, 5U);
    EXPECT_EQ(to_json(chest.properties), R"({"body":{"solid":false,"width":12.0},"gold":4,"icon":"../art/tree.png",)"
                                         R"("lid":"template","lock":"tile","mood":"cross","wood":"class"})");
}

TEST_P(TiledRoom, ClassAndTypeAreTheSame) {
    change("art/tiles.tsx", R"(type="chest")", R"(class="chest")");
    const auto objects = read(GetParam()).layers.at(2).objects;
    EXPECT_EQ(objects.at(0).class_name, "chest");
    EXPECT_EQ(objects.at(1).class_name, "wall");
    EXPECT_EQ(objects.at(1).shape, ShapeKind::polyline);
    EXPECT_EQ(objects.at(2).class_name, "pit");
    EXPECT_EQ(objects.at(2).shape, ShapeKind::ellipse);
    EXPECT_EQ(objects.at(2).rotation, 45);
}

TEST_P(TiledRoom, ReadsTheSameAsSavedOnWindows) {
    const Value clean = read(GetParam()).properties;
    change(GetParam(), "\n", "\r\n");
    change(GetParam(), "../art/", std::string_view(GetParam()).ends_with("tmx") ? R"(..\art\)" : R"(..\\art\\)");
    files.overlay(GetParam(), "\xef\xbb\xbf" + files.read(GetParam()));
    EXPECT_EQ(read(GetParam()).properties, clean);
}

TEST_P(TiledRoom, CutAnywhereIsRefusedWithItsLine) {
    const std::string whole = files.read(GetParam());
    for (std::size_t size = 50; size < whole.size() - 2; size += 13) {
        files.overlay(GetParam(), whole.substr(0, size));
        EXPECT_THAT(error_in(GetParam()), testing::ContainsRegex("^maps/room.tm.:[0-9]+: ")) << size;
    }
}

TEST_F(Tiled, EveryEncodingGivesTheSameChunks) {
    const Map map = read("maps/endless.tmx");
    EXPECT_EQ(map.extent, (TileRange{-32, 0, 0, 32}));
    ASSERT_EQ(map.layers.size(), 6U);
    for (const Layer& layer : map.layers) {
        std::vector<std::uint32_t> cells;
        for (const TileIndex tile : TileRange{-17, 15, -15, 17})
            cells.push_back(layer.cells.at(tile).bits);
        EXPECT_THAT(cells, ElementsAre(1, 2, 0, 3 | Cell::flip_x)) << layer.name;
    }
}

TEST_F(Tiled, AJsonCellMayBeWrittenWithAPoint) {
    change("maps/room.tmj", "[1, 0, 3,", "[1.0, 0.0, 3.0,");
    EXPECT_EQ(read("maps/room.tmj").layers[0].cells.at({0, 1}).gid(), 3U);
}

TEST_F(Tiled, AnEmptyInfiniteMapIsOneTile) {
    EXPECT_EQ(read(tmx(R"(<layer width="9" height="9"><data encoding="csv"/></layer>)", R"(infinite="1")")).extent,
              (TileRange{0, 0, 1, 1}));
}

TEST_F(Tiled, FlipBitsAreNoPartOfAnId) {
    const Map map = read(tmx(R"(<layer><data encoding="csv">2147483649,0</data></layer>
        <objectgroup><object gid="2147483649" opacity="0.5"/></objectgroup>)"));
    for (const Cell cell : {map.layers[0].cells.at({0, 0}), map.layers[1].objects.at(0).tile}) {
        EXPECT_EQ(cell.gid(), 1U);
        EXPECT_TRUE(cell.has(Cell::flip_x));
    }
    EXPECT_EQ(map.layers[1].objects[0].opacity, 0.5);
}

TEST_F(Tiled, ATileObjectStandsOnItsOriginUnlessAlignedOtherwise) {
    const auto box = [&] {
        const Layer layer =
            read(tmx(R"(<objectgroup><object gid="1" y="32" width="16" height="32"/></objectgroup>)")).layers[0];
        return bounds_of(layer, layer.objects.at(0));
    };
    EXPECT_EQ(box(), (Box{0_px, 0_px, 16_px, 32_px}));
    change("art/tiles.tsx", "<tileset ", R"(<tileset objectalignment="topleft" )");
    EXPECT_EQ(box(), (Box{0_px, 32_px, 16_px, 64_px}));
}

TEST_F(Tiled, ATemplateBringsATilesetThatTheMapLacks) {
    files.overlay("a.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="art/props.tsj"/>
        <objectgroup><object template="templates/chest.tx"/></objectgroup></map>)");
    const Map map = read("a.tmx");
    const MapObject& chest = map.layers[0].objects.at(0);
    EXPECT_EQ(map.resolve(chest.tile).tileset->image.path, "art/tiles.png");
    EXPECT_EQ(map.resolve(chest.tile).id, 1);
    EXPECT_EQ(map.resolve({3}).tileset->name, "props");
    EXPECT_EQ(chest.properties["icon"], "art/tree.png");
}

TEST_F(Tiled, ReadsJsonFromBeforeVersionOnePointTwo) {
    files.overlay("old.json", R"({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
        "properties": {"pace": 2, "name": "Old"}, "propertytypes": {"pace": "float"},
        "tilesets": [{"firstgid": 1, "image": "art/tiles.png", "tilewidth": 16, "tileheight": 16,
            "tiles": {"3": {"type": "door"}}, "tileproperties": {"2": {"cost": "7"}},
            "tilepropertytypes": {"2": {"cost": "int"}}}],
        "layers": [{"type": "imagelayer", "x": 5, "y": 6, "image": ""}]})");
    const Map map = read("old.json");
    EXPECT_EQ(to_json(map.properties), R"({"name":"Old","pace":2.0})");
    EXPECT_EQ(map.tilesets[0].tileset->tile(3)->class_name, "door");
    EXPECT_EQ(map.tilesets[0].tileset->tile(2)->properties["cost"], 7);
    EXPECT_EQ(map.layers[0].offset, (MapPoint{5, 6}));
}

TEST_F(Tiled, TheImagesTrueSizeDecidesTheColumns) {
    change("art/tiles.tsx", R"(width="64")", R"(width="48")");
    EXPECT_EQ(read(tmx("")).tilesets[0].tileset->columns, 4);
    EXPECT_THAT(logged(),
                ElementsAre(HasSubstr("art/tiles.tsx:2: warning: art/tiles.png now has 4 columns of tiles, not 3")));
}

TEST_F(Tiled, WhatIsNotHonouredGivesAWarning) {
    (void)read(tmx(R"(<imagelayer><image format="png"><data encoding="base64">AAAA</data></image></imagelayer>)"));
    EXPECT_THAT(logged(), ElementsAre(HasSubstr(":2: warning: an image that is embedded")));
}

TEST_F(Tiled, ABlendModeIsALayersOwn) {
    const Map map = read(tmx(R"(<group mode="add"><objectgroup/><imagelayer mode="color-burn"/></group>)"));
    EXPECT_EQ(map.layers.at(0).blend, Blend::normal);
    EXPECT_EQ(map.layers.at(1).blend, Blend::color_burn);
    EXPECT_THAT(error_in(tmx(R"(<imagelayer mode="multipy"/>)")), HasSubstr(R"(did you mean "multiply"?)"));
}

TEST_F(Tiled, ATextComesFromXmlJsonOrATemplate) {
    files.overlay("maps/sign.tj", R"({"type": "template", "object": {"text": {"text": "Inn", "pixelsize": 9,
        "color": "#80ff0000", "halign": "justify", "valign": "bottom", "kerning": false}}})");
    const Map map = read(tmx(R"(<objectgroup><object id="1" template="sign.tj"/>
        <object id="2" template="sign.tj"><text bold="1">A &amp; <![CDATA[B]]></text></object></objectgroup>)"));
    const MapText &inherited = *map.layers.at(0).objects.at(0).text, &own = *map.layers.at(0).objects.at(1).text;
    EXPECT_THAT(inherited, testing::FieldsAre("Inn", "", 9, Color{255, 0, 0, 128}, MapText::Align::justify,
                                              MapText::Align::end, false, false, false, false, false, false));
    EXPECT_THAT(own, testing::FieldsAre("A & B", "", 16, Color{0, 0, 0}, MapText::Align::start, MapText::Align::start,
                                        false, true, false, false, false, true));
    EXPECT_THAT(logged(), testing::IsEmpty());
}

TEST_F(Tiled, OneReaderSharesTilesetsBetweenMaps) {
    MapReader reader(files, log);
    EXPECT_EQ(reader.read("maps/room.tmx").tilesets[1].tileset, reader.read("maps/room.tmj").tilesets[1].tileset);
}

TEST_F(Tiled, ListsMapsButNotOtherJsonOrBackups) {
    files.overlay("maps/old.json", files.read("maps/room.tmj"));
    files.overlay("maps/isle/backups/1/isle.ldtk", files.read("maps/isle.ldtk"));
    files.overlay("maps/torn.ldtk", "{");
    EXPECT_THAT(list_maps(files),
                ElementsAre("maps/endless.tmx", "maps/isle.ldtk#Beach", "maps/isle.ldtk#Cave", "maps/isle.ldtk#Cellar",
                            "maps/old.json", "maps/room.tmj", "maps/room.tmx", "maps/torn.ldtk"));
    EXPECT_EQ(level_of("maps/town/#1.tmx"), "maps/town");
    EXPECT_EQ(level_of("maps/isle.ldtk#Cave"), "maps/isle.ldtk");
}

TEST_F(Tiled, AnAutomappingRuleMapIsNoArea) {
    const auto is_area = [&](std::string_view body) {
        const std::string path = tmx(body);
        const std::vector<std::string> areas = list_maps(files);
        return std::find(areas.begin(), areas.end(), path) != areas.end();
    };
    EXPECT_FALSE(is_area(R"(<layer name="inputnot2_ground"/><group><layer name="Output_walls"/></group>)"));
    EXPECT_TRUE(is_area(R"(<layer name="input_hints"/>)"));
    EXPECT_TRUE(is_area(R"(<objectgroup><object name="input_a"/><object name="output_a"/></objectgroup>)"));
}

TEST_F(Tiled, ATilesetThatIsBuiltIntoTiledNeedsNoFile) {
    const Map map = read(tmx(R"(<tileset firstgid="9" source=":/automap-tiles.tsx"/>
        <layer><data encoding="csv">1,12</data></layer>)"));
    EXPECT_EQ(map.tilesets.size(), 2U);
    EXPECT_THAT(logged(), testing::IsEmpty());
}

TEST_F(Tiled, AnEmptyFileOrChoiceIsUnsetButEmptyMusicIsSilence) {
    files.overlay("game.tiled-project", R"({"propertyTypes": [{"name": "Way", "type": "enum", "values": ["", "up"]},
        {"name": "Senses", "type": "enum", "values": ["sight"], "valuesAsFlags": true}]})");
    const Map map = read(tmx(R"(<properties><property name="music" type="file" value=""/>
        <property name="battle_backdrop" type="file" value=""/><property name="way" propertytype="Way" value=""/>
        <property name="senses" propertytype="Senses" value=""/></properties>)"));
    EXPECT_EQ(to_json(map.properties), R"({"music":"","senses":""})");
}

} // namespace
} // namespace wend
