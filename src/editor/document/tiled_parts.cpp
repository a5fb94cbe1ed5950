#include <wend/editor/document/tiled_parts.hpp>

#include <wend/base/path.hpp>

namespace wend::editor {
namespace {

void gather_layers(const Part& parent, std::vector<LayerPart>& found) {
    for (const Part& part : parent.list("layers")) {
        const std::string type = part.is_json() ? part.text("type") : part.raw().name;
        if (type == "group")
            gather_layers(part, found);
        else if (type == "objectgroup" || type == "imagelayer")
            found.push_back({part, parent, type == "objectgroup" ? LayerKind::objects : LayerKind::image});
        else
            found.push_back({part, parent, LayerKind::tiles});
    }
}

std::string_view type_of(const Value& value) {
    if (value.is_number())
        return value.is_integer() ? "int" : "float";
    return value.is_bool() ? "bool" : "string";
}

/// Tiled puts the alpha first.
Value as_stored(const Value& value, std::string_view type) {
    const std::optional<Color> color = type == "color" ? Color::parse(value.as_string()) : std::nullopt;
    if (!color)
        return value;
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", color->alpha, color->red, color->green, color->blue);
}

} // namespace

std::vector<LayerPart> layers_in(const Part& map) {
    std::vector<LayerPart> found;
    gather_layers(map, found);
    return found;
}

void set_property(const Part& owner, std::string_view name, const Value& value, std::string_view type) {
    if (type.empty())
        type = type_of(value);
    const Value stored = value.is_nil() ? value : as_stored(value, type);
    if (const Part keyed = owner.child("properties"); keyed && keyed.raw().closing == "}") { // Before Tiled 1.2.
        keyed.set(name, stored);
        if (const Part types = owner.child("propertytypes"))
            types.set(name, value.is_nil() ? value : Value(type));
        return;
    }
    const std::vector<Part> all = owner.list("properties");
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](Part each) { return each.text("name") == name; });
    if (value.is_nil()) {
        if (found != all.rend())
            owner.remove("properties", *found);
        return;
    }
    const Part property = found != all.rend() ? *found : owner.add("properties");
    const std::string old_type = property.has("type") ? property.text("type") : "string";
    property.set("name", name);
    if (old_type != type)
        property.set("propertytype", {});
    if (old_type != type || owner.is_json())
        property.set("type", type);
    if (owner.is_json())
        return property.set("value", stored);
    property.set("value", stored.is_bool() ? Value(stored.as_bool() ? "true" : "false") : stored);
    property.raw().children.clear();
    property.raw().text.clear();
}

void set_points(const Part& object, ShapeKind shape, const std::vector<MapPoint>& points) {
    const std::string_view key = shape == ShapeKind::polygon ? "polygon" : "polyline";
    Value::List list;
    std::vector<std::string> pairs;
    for (const MapPoint point : points) {
        list.emplace_back(Value::Table{{"x", point.x}, {"y", point.y}});
        pairs.push_back(fmt::format("{:.12g},{:.12g}", point.x, point.y));
    }
    if (object.is_json())
        object.set(key, list);
    else
        object.ensure_child(key).set("points", fmt::format("{}", fmt::join(pairs, " ")));
}

Part append_object(const Part& group, const MapObject& object) {
    const Part part = group.add("objects");
    const auto set_unless_blank = [&](std::string_view key, const Value& value, const Value& blank) {
        if (part.is_json() || value != blank)
            part.set(key, value);
    };
    part.set("id", object.id);
    set_unless_blank("name", object.name, "");
    set_unless_blank("type", object.class_name, "");
    if (!object.tile.empty())
        part.set("gid", std::int64_t{object.tile.bits});
    part.set_all({{"x", object.x}, {"y", object.y}});
    set_unless_blank("width", object.width, 0.0);
    set_unless_blank("height", object.height, 0.0);
    set_unless_blank("rotation", object.rotation, 0.0);
    set_unless_blank("visible", object.visible, true);
    if (object.shape == ShapeKind::polygon || object.shape == ShapeKind::polyline)
        set_points(part, object.shape, object.points);
    if (object.shape == ShapeKind::point || object.shape == ShapeKind::ellipse) {
        const std::string_view key = object.shape == ShapeKind::point ? "point" : "ellipse";
        if (part.is_json())
            part.set(key, true);
        else
            std::ignore = part.ensure_child(key);
    }
    return part;
}

void rebase_paths(const Part& part, const std::string& from, const std::string& to) {
    for (const std::string_view key : {"source", "template", "image", "value"}) {
        const std::string path = key != "value" || part.text("type") == "file" ? part.text(key) : "";
        if (!path.empty() && !native_path(path).is_absolute())
            part.set(key, relative_path(to, path_beside(from, path)));
    }
    if (const Part image = part.child("image"); image && !part.is_json())
        rebase_paths(image, from, to);
    for (const std::string_view kind : {"tilesets", "tiles", "layers", "objects", "properties"}) {
        for (const Part& item : part.list(kind))
            rebase_paths(item, from, to);
    }
}

std::string relative_path(std::string_view file, std::string_view target) {
    return utf8_path(native_path(target).lexically_relative(native_path(folder_of(file))));
}

} // namespace wend::editor
