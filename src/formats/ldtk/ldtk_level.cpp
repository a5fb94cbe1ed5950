#include <wend/formats/ldtk/ldtk_level.hpp>

#include <wend/base/suggest.hpp>
#include <wend/base/text.hpp>
#include <wend/formats/ldtk/ldtk_entities.hpp>
#include <wend/formats/ldtk/ldtk_tiles.hpp>
#include <wend/formats/world_place.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace wend::ldtk {
namespace {

int grid_of(const Node& instance) {
    return instance["__gridSize"].integer(1, limits::image_side);
}

/// The finest IntGrid's, since grounds decide where one can walk; or else the finest layer's.
int map_grid(const Project& project, const std::vector<Node>& instances) {
    const auto rank = [](const Node& instance) {
        return std::pair(instance["__type"].text() != "IntGrid", grid_of(instance));
    };
    const auto best = std::min_element(instances.begin(), instances.end(),
                                       [&](const Node& a, const Node& b) { return rank(a) < rank(b); });
    return best != instances.end() ? grid_of(*best)
                                   : project.root()["defaultGridSize"].integer(1, limits::image_side, 16);
}

void measure(Map& map, const Node& level, int grid) {
    const Size size{level["pxWid"].integer(1, limits::coordinate), level["pxHei"].integer(1, limits::coordinate)};
    map.exact_size = size;
    map.tile_size = {grid, grid};
    map.extent = {0, 0, (size.width + grid - 1) / grid, (size.height + grid - 1) / grid};
    if (std::max(map.extent.right, map.extent.bottom) > limits::map_side)
        fail_at(level.place(), "the level is {} x {} tiles, and the limit is {} a side", map.extent.right,
                map.extent.bottom, limits::map_side);
    map.parallax_origin = {size.width / 2.0, size.height / 2.0};
}

/// LDtk's layers have no fields, so their names speak: "Roofs_above", "Bridge_floor1".
Value properties_in_name(const std::string& identifier) {
    constexpr std::string_view floor_word = "_floor";
    const std::string name = '_' + lower_case(identifier) + '_';
    Value properties;
    if (name.find("_above_") != std::string::npos)
        properties.set("above", true);
    for (std::size_t at = name.find(floor_word); at != std::string::npos; at = name.find(floor_word, at + 1)) {
        int floor = 0;
        const auto [end, error] =
            std::from_chars(name.data() + at + floor_word.size(), name.data() + name.size(), floor);
        if (error == std::errc{} && *end == '_')
            properties.set("floor", floor);
    }
    return properties;
}

Layer settings_of(const LevelDraft& draft, const Node& instance) {
    const Node definition = draft.project.definition("layers", instance["layerDefUid"]);
    Layer layer;
    layer.id = instance["layerDefUid"].integer(0, std::numeric_limits<int>::max());
    layer.line = definition.place().line;
    layer.name = instance["__identifier"].text();
    layer.visible = instance["visible"].flag(true);
    layer.opacity = instance["__opacity"].number(0, 1, 1);
    layer.offset = {instance["__pxTotalOffsetX"].coordinate(), instance["__pxTotalOffsetY"].coordinate()};
    layer.parallax = {1 - definition["parallaxFactorX"].number(-1, 1, 0),
                      1 - definition["parallaxFactorY"].number(-1, 1, 0)};
    layer.properties = properties_in_name(layer.name);
    layer.tile_size = {grid_of(instance), grid_of(instance)};
    if (layer.parallax != MapPoint{1, 1} && definition["parallaxScaling"].flag())
        layer.parallax_scale = std::max(layer.parallax.x, 0.01);
    return layer;
}

void add_layers(LevelDraft& draft, const Node& instance) {
    constexpr std::array<std::string_view, 4> types = {"Entities", "IntGrid", "Tiles", "AutoLayer"};
    const std::string& type = instance["__type"].text();
    (void)instance.blamed_for([&] { return index_of_name("layer type", type, types); });
    const Layer blank = settings_of(draft, instance);
    if (type == "Entities") {
        add_entities(draft, instance, blank);
        return;
    }
    if (type != "IntGrid" || instance["__tilesetDefUid"])
        add_tiles(draft, instance, blank);
    if (type == "IntGrid")
        add_int_grid(draft, instance, blank);
}

/// An image layer cannot crop or scale, so the picture is the one tile of a layer whose grid is its size.
void add_background(LevelDraft& draft, const Node& level) {
    const ImageSource image = draft.project.image(level["bgRelPath"]);
    const Node position = level["__bgPos"];
    if (image.path.empty())
        return;
    Layer layer;
    layer.name = "Background";
    layer.offset = {position["topLeftPx"].item(0).coordinate(), position["topLeftPx"].item(1).coordinate()};
    if (!position || level["bgPos"].text() == "Repeat") {
        layer.kind = LayerKind::image;
        layer.image = image;
        layer.repeat_x = layer.repeat_y = static_cast<bool>(position);
    } else {
        const auto crop = [&](std::size_t index) { return position["cropRect"].item(index).coordinate(); };
        const auto whole = [](double pixels, int least, int most) {
            return static_cast<int>(std::clamp<double>(std::round(pixels), least, most));
        };
        Rect part{whole(crop(0), 0, image.size.width - 1), whole(crop(1), 0, image.size.height - 1)};
        part.width = whole(crop(2), 1, image.size.width - part.x);
        part.height = whole(crop(3), 1, image.size.height - part.y);
        layer.tile_size = {whole(crop(2) * position["scale"].item(0).coordinate(), 1, limits::coordinate),
                           whole(crop(3) * position["scale"].item(1).coordinate(), 1, limits::coordinate)};
        layer.cells.set({0, 0}, draft.cell_showing(image, part, std::nullopt));
    }
    draft.add_layer(std::move(layer));
}

WorldPlace place_of(const Level& level) {
    const auto pixels = [&](std::string_view key) {
        return level.header[key].number(-WorldPlace::farthest, WorldPlace::farthest, 0);
    };
    return {pixels("worldX"), pixels("worldY"), pixels("pxWid"), pixels("pxHei")};
}

/// Levels in a row or a column have no places, and do not touch.
void find_neighbours(Map& map, const Project& project, const Level& own) {
    if (own.world["worldLayout"].text().starts_with("Linear"))
        return;
    const WorldPlace origin = place_of(own);
    for (const Level& other : project.levels()) {
        if (&other == &own || &other.world.value() != &own.world.value() ||
            other.header["worldDepth"].value() != own.header["worldDepth"].value())
            continue;
        if (const auto box = place_of(other).beside(origin, map.bounds()))
            map.neighbours.push_back({project.path_of(other), *box});
    }
}

} // namespace

Map read_level(Project& project, const Level& level, Log& log) {
    const Node contents = project.contents_of(level);
    std::vector<Node> instances = contents["layerInstances"].children();
    std::reverse(instances.begin(), instances.end());

    LevelDraft draft(project, level, log);
    Map& map = draft.map;
    map.path = project.path_of(level);
    measure(map, level.header, map_grid(project, instances));
    map.background = Color::parse(level.header["__bgColor"].text());
    map.properties = read_fields(draft, contents, map.tile_size.width);
    add_background(draft, level.header);
    for (const Node& instance : instances)
        add_layers(draft, instance);
    find_neighbours(map, project, level);
    return std::move(map);
}

} // namespace wend::ldtk
