#include <wend/editor/edits/object_edits.hpp>

#include <wend/base/path.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/editor/edits/layer_edits.hpp>

#include <cmath>
#include <set>

namespace wend::editor {
namespace {

std::vector<Part> objects_in(const Part& map) {
    std::vector<Part> all;
    for (const LayerPart& layer : layers_in(map)) {
        const std::vector<Part> objects = layer.part.list("objects");
        all.insert(all.end(), objects.begin(), objects.end());
    }
    return all;
}

std::string stem_of(const std::string& map) {
    return without_extension(map.substr(map.rfind('/') + 1));
}

/// The object's name, which it is given if it has none.
std::string ensure_name(Edit& edit, const std::string& map, ObjectRef object, const std::string& wanted) {
    const Part part = object_part(edit, map, object);
    if (part.text("name").empty())
        part.set("name", unused_name(edit.root(map), wanted));
    return part.text("name");
}

void aim(const Part& warp, const std::string& from, const std::string& to, const std::string& name) {
    set_property(warp, "map", from == to ? Value() : relative_path(from, to), "file");
    set_property(warp, "to", name);
    set_property(warp, "to_x", {});
    set_property(warp, "to_y", {});
}

} // namespace

int take_id(Edit& edit, const std::string& map) {
    const Part root = edit.root(map);
    retire_object_ids(root);
    const int id = edit.project.take_object_id(map, root.integer("nextobjectid", 1));
    root.set("nextobjectid", id + 1);
    return id;
}

std::size_t layer_for_objects(Edit& edit, const std::string& map, std::size_t preferred) {
    const std::vector<LayerPart> layers = layers_in(edit.root(map));
    const auto suits = [&](std::size_t index) {
        return index < layers.size() && layers[index].kind == LayerKind::objects &&
               !layers[index].part.flag("locked") && layers[index].part.flag("visible", true);
    };
    if (suits(preferred))
        return preferred;
    for (std::size_t index = layers.size(); index-- > 0;) {
        if (suits(index))
            return index;
    }
    return add_layer(edit, map, LayerKind::objects, "objects");
}

void retire_object_ids(const Part& map) {
    int next = 1;
    for (const Part& object : objects_in(map))
        next = std::max(next, object.integer("id") + 1);
    if (next > map.integer("nextobjectid", 1))
        map.set("nextobjectid", next);
}

std::string unused_name(const Part& map, const std::string& wanted) {
    std::set<std::string> taken;
    for (const Part& object : objects_in(map))
        taken.insert(object.text("name"));
    const std::size_t last = wanted.find_last_not_of("0123456789");
    const std::string stem = last != std::string::npos && wanted[last] == '_' ? wanted.substr(0, last) : wanted;
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = fmt::format("{}_{}", stem, number);
    return name;
}

Part object_part(Edit& edit, const std::string& map, ObjectRef object) {
    return layer_part(edit, map, object.layer).list("objects").at(object.index);
}

ObjectRef add_object(Edit& edit, const std::string& map, std::size_t layer, MapObject object) {
    layer = layer_for_objects(edit, map, layer);
    if (const auto area = edit.project.area(map); layer < area->map.layers.size()) {
        object.x -= area->map.layers[layer].offset.x;
        object.y -= area->map.layers[layer].offset.y;
    }
    object.id = take_id(edit, map);
    const Part group = layer_part(edit, map, layer);
    append_object(group, object);
    return {layer, group.list("objects").size() - 1};
}

void remove_objects(Edit& edit, const std::string& map, const std::vector<ObjectRef>& objects) {
    retire_object_ids(edit.root(map));
    for (const ObjectRef object : std::set<ObjectRef, std::greater<>>(objects.begin(), objects.end()))
        layer_part(edit, map, object.layer).remove("objects", object_part(edit, map, object));
}

void reshape_object(Edit& edit, const std::string& map, ObjectRef object, const MapObject& wanted) {
    const auto area = edit.project.area(map);
    const MapObject& old = object.in(area->map);
    const Part part = object_part(edit, map, object);
    for (const auto& [key, member] :
         {std::pair("x", &MapObject::x), std::pair("y", &MapObject::y), std::pair("width", &MapObject::width),
          std::pair("height", &MapObject::height), std::pair("rotation", &MapObject::rotation)}) {
        if (wanted.*member != old.*member)
            part.set(key, wanted.*member);
    }
    if (wanted.points != old.points)
        set_points(part, wanted.shape, wanted.points);
}

void set_class(const Part& object, const std::string& class_name) {
    object.set(object.has("class") ? "class" : "type", class_name);
}

void link_warp(Edit& edit, const WarpLink& link) {
    const auto there = edit.project.area(link.target_map);
    if (!there->why_read_only.empty()) {
        if (!link.target || link.target->in(there->map).name.empty() || link.way_back)
            fail("{}. Choose a named object, and no way back", there->why_read_only);
        return aim(object_part(edit, link.map, link.warp), link.map, link.target_map, link.target->in(there->map).name);
    }
    if (link.target == link.warp && link.map == link.target_map)
        fail("a warp cannot lead to itself");
    const MapObject* clicked = link.target ? &link.target->in(there->map) : nullptr;
    const bool is_warp = clicked != nullptr && clicked->class_name == "warp";
    std::optional<ObjectRef> target = link.target;
    if (!target || (link.way_back && !is_warp)) {
        const Box box = there->map.box_of(there->map.tile_at(Vec2::round(link.point.x, link.point.y)));
        target = add_object(edit, link.target_map, there->map.layers.size(),
                            {.class_name = link.way_back ? "warp" : "spawn",
                             .x = box.left.to_double(),
                             .y = box.top.to_double(),
                             .width = box.width().to_double(),
                             .height = box.height().to_double()});
    }
    const std::string prefix = link.way_back || is_warp ? "to_" : "from_";
    aim(object_part(edit, link.map, link.warp), link.map, link.target_map,
        ensure_name(edit, link.target_map, *target, prefix + stem_of(link.map)));
    if (link.way_back)
        aim(object_part(edit, link.target_map, *target), link.target_map, link.map,
            ensure_name(edit, link.map, link.warp, "to_" + stem_of(link.target_map)));
}

} // namespace wend::editor
