#include <wend/editor/edits/object_copies.hpp>

#include <wend/base/path.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/editor/edits/layer_edits.hpp>
#include <wend/editor/edits/object_edits.hpp>

#include <span>

namespace wend::editor {
namespace {

std::string written_type(const Part& owner, const std::string& name) {
    for (const Part& property : owner.list("properties")) {
        if (property.text("name") == name)
            return property.text("type");
    }
    return "";
}

/// From XML to JSON, or back. What came from a template is written out.
Part translated_copy(const Part& group, const Part& original, const MapObject& object) {
    if (object.text)
        fail("a text object can be pasted only into a map of the same format");
    const Part copy = append_object(group, object);
    for (const auto& [name, value] : flat_properties(object.properties)) {
        if (!value.is_list())
            set_property(copy, name, value, value == Value("") ? "" : written_type(original, name));
    }
    return copy;
}

std::int64_t gid_in(const Area& to, const Map& from, Cell cell) {
    const TileRef tile = from.resolve(cell);
    if (tile.tileset == nullptr)
        fail("the object's tile is in no tileset");
    for (const auto& [first_gid, tileset] : std::span(to.map.tilesets).first(to.own_tilesets)) {
        if (tileset->path == tile.tileset->path && tileset->name == tile.tileset->name)
            return (cell.bits & ~Cell::gid_mask) | (first_gid + static_cast<std::uint32_t>(tile.id));
    }
    fail("this map lacks the tileset \"{}\", which is in {}", tile.tileset->name, tile.tileset->path);
}

struct Pasted {
    const MapObject* object;
    Part original, copy;
};

void rewire(const Pasted& pasted, const std::vector<Pasted>& all, const std::string& from, const std::string& to,
            const NamesObject& names_object) {
    const Value::Table properties = flat_properties(pasted.object->properties);
    for (const auto& entry : properties) {
        const std::string& field = entry.first;
        const Value& value = entry.second;
        const bool is_arrival = arrival_map(from, properties, field) == from;
        if (value == Value("") || value == Value(0) ||
            !(is_arrival || written_type(pasted.original, field) == "object" ||
              names_object(pasted.object->class_name, field)))
            continue;
        const auto target = std::find_if(all.begin(), all.end(), [&](const Pasted& each) {
            return value == Value(each.object->id) || value == Value(each.object->name);
        });
        if (target != all.end() && value.is_string())
            set_flat_property(pasted.copy, field, target->copy.text("name"));
        else if (target != all.end())
            set_flat_property(pasted.copy, field, target->copy.integer("id"), "object");
        else if (from != to && !is_arrival)
            set_flat_property(pasted.copy, field, {});
        if (from != to && is_arrival)
            set_flat_property(pasted.copy, field == "to" ? "map" : "warp.map",
                              target != all.end() ? Value() : relative_path(to, from), "file");
    }
}

} // namespace

std::vector<ObjectRef> paste_objects(Edit& edit, const std::string& map, std::optional<std::size_t> layer,
                                     const Clipping& clipping, MapPoint by, const NamesObject& names_object) {
    if (!clipping.area->why_read_only.empty())
        fail("{}", clipping.area->why_read_only);
    const Map& from = clipping.area->map;
    const auto area = edit.project.area(map);
    Tree source(clipping.text, from.path);
    const std::vector<LayerPart> source_layers = layers_in(Part(source));
    std::vector<ObjectRef> copies;
    std::vector<Pasted> all;
    for (const ObjectRef each : clipping.objects) {
        const MapObject& object = each.in(from);
        const std::size_t index = layer ? layer_for_objects(edit, map, *layer) : each.layer;
        const Part group = layer_part(edit, map, index);
        const Part original = source_layers.at(each.layer).part.list("objects").at(each.index);
        const int id = take_id(edit, map);
        const std::string name = object.name.empty() ? "" : unused_name(edit.root(map), object.name);
        const Part copy = group.is_json() == original.is_json() ? group.add_copy("objects", original)
                                                                : translated_copy(group, original, object);
        const MapPoint left = from.layers[each.layer].offset;
        const MapPoint entered = index < area->map.layers.size() ? area->map.layers[index].offset : MapPoint{};
        copy.set_all(
            {{"id", id}, {"x", object.x + by.x + left.x - entered.x}, {"y", object.y + by.y + left.y - entered.y}});
        if (!name.empty())
            copy.set("name", name);
        if (copy.has("gid"))
            copy.set("gid", gid_in(*area, from, object.tile));
        if (!clipping.was_cut)
            set_property(copy, "save_id", {});
        if (folder_of(from.path) != folder_of(map)) {
            rebase_paths(copy, from.path, map);
            mend_paths_of(edit.project, copy, object.properties, from.path, map);
        }
        all.push_back({&object, original, copy});
        copies.push_back({index, group.list("objects").size() - 1});
    }
    for (const Pasted& pasted : all)
        rewire(pasted, all, from.path, map, names_object);
    return copies;
}

} // namespace wend::editor
