#include <wend/formats/ldtk/ldtk_entities.hpp>

#include <wend/base/hash.hpp>
#include <wend/base/text.hpp>
#include <wend/formats/ldtk/entity_picture.hpp>

#include <limits>

namespace wend::ldtk {
namespace {

/// Saves refer to objects by id, so it comes from the iid, which outlives any edit.
int object_id(std::string_view iid) {
    Hash hash;
    hash.add(iid);
    return static_cast<int>(hash.value() % 999'999'999) + 1;
}

/// A level's path as a map of the same project writes it.
std::string path_from_sibling(const Project& project, const Level& level) {
    const std::string& file = project.root().file();
    return fmt::format("{}#{}", file.substr(file.rfind('/') + 1), level.name);
}

const Level& level_of_reference(const Project& project, const Node& reference) {
    const Level* level = project.level_with_iid(reference["levelIid"].text());
    if (level == nullptr)
        fail_at(reference.place(), "{} refers to a level that is not in the project", reference.key());
    return *level;
}

Value convert(const LevelDraft& draft, const Node& value, std::string_view type, int grid) {
    constexpr double largest = std::numeric_limits<double>::max();
    if (!value)
        return {};
    if (type == "Int")
        return value.long_integer();
    if (type == "Float")
        return value.number(-largest, largest);
    if (type == "Bool")
        return value.flag();
    if (type == "Color" || type.find("Enum.") != std::string_view::npos)
        return lower_case(value.text());
    if (type == "Point") {
        const auto centre = [&](const Node& cell) {
            return (cell.integer(-limits::map_side, limits::map_side) + 0.5) * grid;
        };
        return Value::Table{{"x", centre(value["cx"])}, {"y", centre(value["cy"])}};
    }
    if (type == "EntityRef") {
        const Level& level = level_of_reference(draft.project, value);
        const int id = object_id(value["entityIid"].text());
        return &level == &draft.level ? Value(id)
                                      : Value::Table{{"map", path_from_sibling(draft.project, level)}, {"object", id}};
    }
    if (type == "Tile") {
        const auto pixels = [&](std::string_view key) { return value[key].integer(0, limits::image_side); };
        Value tile =
            Value::Table{{"x", pixels("x")}, {"y", pixels("y")}, {"width", pixels("w")}, {"height", pixels("h")}};
        if (const Node image = draft.project.definition("tilesets", value["tilesetUid"])["relPath"])
            tile.set("image", image.text());
        return tile;
    }
    if (!value.value().is_string())
        fail_at(value.place(), "the field {} has a type that is not known, \"{}\"", value.key(), type);
    return value.text();
}

/// Nothing where the entity has no such field of that type.
std::optional<Node> field_of(const Node& entity, std::string_view name, std::string_view type) {
    for (const Node& field : entity["fieldInstances"].children()) {
        if (field["__identifier"].text() == name && field["__type"].text() == type && field["__value"])
            return field["__value"].named(name);
    }
    return std::nullopt;
}

/// As shares of its size.
MapPoint pivot_of(const Node& entity) {
    return {entity["__pivot"].item(0).number(-16, 16, 0), entity["__pivot"].item(1).number(-16, 16, 0)};
}

/// An entity's identity and its rectangle.
MapObject outline_of(const Node& entity) {
    MapObject object;
    object.id = entity["iid"] ? object_id(entity["iid"].text()) : 0;
    object.class_name = lower_case(entity["__identifier"].text());
    if (const auto name = field_of(entity, "name", "String"))
        object.name = name->text();
    // Warps find their targets by name.
    if (object.name.empty() && object.class_name == "spawn")
        object.name = entity["iid"].text();
    object.width = entity["width"].coordinate();
    object.height = entity["height"].coordinate();
    object.x = entity["px"].item(0).coordinate() - pivot_of(entity).x * object.width;
    object.y = entity["px"].item(1).coordinate() - pivot_of(entity).y * object.height;
    return object;
}

/// Turns a reference into what a warp takes: `map`, and `to` or else `to_x` and `to_y`.
void aim_warp(LevelDraft& draft, Value& properties, const Node& reference) {
    const Level& level = level_of_reference(draft.project, reference);
    properties.set("map", &level == &draft.level ? Value() : path_from_sibling(draft.project, level));
    for (const Node& layer : draft.project.contents_of(level)["layerInstances"].children()) {
        for (const Node& entity : layer["entityInstances"].children()) {
            if (entity["iid"].text() != reference["entityIid"].text())
                continue;
            const MapObject target = outline_of(entity);
            properties.set("to", target.name.empty() ? Value() : target.name);
            if (target.name.empty()) {
                properties.set("to_x", layer["__pxTotalOffsetX"].coordinate() + target.x + target.width / 2);
                properties.set("to_y", layer["__pxTotalOffsetY"].coordinate() + target.y + target.height / 2);
            }
            return;
        }
    }
    fail_at(reference.place(), "to refers to an entity that is not in level \"{}\"", level.name);
}

/// A polyline from the entity's centre through the points of its `path`.
MapObject path_of(const MapObject& owner, const Node& entity) {
    MapObject path{.id = object_id(entity["iid"].text() + " path"), .line = owner.line, .shape = ShapeKind::polyline};
    path.points.push_back({owner.x + owner.width / 2, owner.y + owner.height / 2});
    for (const Value& point : owner.properties["path"].as_list()) {
        if (point.is_table())
            path.points.push_back({point["x"].as_number(), point["y"].as_number()});
    }
    return path;
}

/// The engine's own classes need their rectangles, so any tile that they have is only the editor's icon.
bool is_marker(std::string_view class_name) {
    return class_name == "wall" || class_name == "spawn" || class_name == "warp" || class_name == "platform";
}

void show_tile(LevelDraft& draft, MapObject& object, const Node& entity) {
    const Node tile = entity["__tile"];
    ImageSource image = draft.project.image(draft.project.definition("tilesets", tile["tilesetUid"])["relPath"]);
    if (image.path.empty())
        return;
    Rect part{tile["x"].integer(0, image.size.width - 1), tile["y"].integer(0, image.size.height - 1)};
    part.width = std::min(tile["w"].integer(1, limits::image_side), image.size.width - part.x);
    part.height = std::min(tile["h"].integer(1, limits::image_side), image.size.height - part.y);

    const Node definition = draft.project.definition("entities", entity["defUid"]);
    const std::string& mode = definition["tileRenderMode"].text();
    const MapPoint pivot = pivot_of(entity);
    if (mode == "FullSizeUncropped") {
        object.x += pivot.x * (object.width - part.width);
        object.y += pivot.y * (object.height - part.height);
        object.width = part.width;
        object.height = part.height;
    }
    if (object.width != part.width || object.height != part.height) {
        const MapPoint box{object.width, object.height};
        if (auto collage = entity.blamed_for([&] { return entity_picture(definition, part, box, pivot); })) {
            image.size = collage->size;
            image.collage = std::make_shared<Collage>(std::move(*collage));
            part = {0, 0, image.size.width, image.size.height};
        }
    }
    object.shape = ShapeKind::tile;
    object.tile = draft.cell_showing(image, part, mode == "FitInside" ? std::optional(pivot) : std::nullopt);
    object.opacity = definition["tileOpacity"].number(0, 1, 1);
    object.anchor = {0, 1};
    object.y += object.height;
}

} // namespace

Value read_fields(const LevelDraft& draft, const Node& owner, int grid) {
    constexpr std::string_view array = "Array<";
    Value properties;
    for (const Node& field : owner["fieldInstances"].children()) {
        const std::string& name = field["__identifier"].text();
        const std::string_view type = field["__type"].text();
        const Node value = field["__value"].named(name);
        if (!type.starts_with(array)) {
            properties.set(name, convert(draft, value, type, grid));
            continue;
        }
        Value::List items;
        // Lua's lists cannot have holes.
        for (const Node& item : value.children())
            items.push_back(
                convert(draft, item, type.substr(array.size(), type.size() - array.size() - 1), grid).or_else(false));
        properties.set(name, items);
    }
    return properties;
}

void add_entities(LevelDraft& draft, const Node& instance, Layer layer) {
    layer.kind = LayerKind::objects;
    for (const Node& entity : instance["entityInstances"].children()) {
        MapObject object = outline_of(entity);
        // A line in a level's own file would be taken for one in the project.
        object.line = entity.file() == draft.project.root().file() ? entity.place().line : 0;
        object.properties = read_fields(draft, entity, layer.tile_size.width);
        if (field_of(entity, "name", "String"))
            object.properties.set("name", {});
        if (const auto target = field_of(entity, "to", "EntityRef"); target && object.class_name == "warp")
            aim_warp(draft, object.properties, *target);
        if (field_of(entity, "path", "Array<Point>") && object.properties["path"].is_list()) {
            const MapObject path = path_of(object, entity);
            object.properties.set("path", path.points.size() > 1 ? Value(path.id) : Value());
            if (path.points.size() > 1)
                layer.objects.push_back(path);
        }
        if (entity["__tile"]["w"] && !is_marker(object.class_name))
            show_tile(draft, object, entity);
        layer.objects.push_back(std::move(object));
    }
    draft.add_layer(std::move(layer));
}

} // namespace wend::ldtk
