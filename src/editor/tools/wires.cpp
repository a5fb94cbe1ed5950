#include <wend/editor/tools/wires.hpp>

namespace wend::editor {

std::optional<ObjectRef> object_named(const Map& map, const Value& value) {
    for (const ObjectRef each : objects_of(map)) {
        const MapObject& object = each.in(map);
        if (value.is_string() ? object.name == value.as_string() : value == Value(object.id))
            return each;
    }
    return std::nullopt;
}

std::vector<Wire> wires_of(const Workspace& workspace) {
    std::vector<Wire> wires;
    for (const ObjectRef each : objects_of(workspace.map())) {
        const MapObject& object = each.in(workspace.map());
        for (const auto& [field, value] : flat_properties(object.properties)) {
            if (value != Value(0) && value != Value("") && workspace.catalog->names_object(object.class_name, field))
                wires.push_back({each, object_named(workspace.map(), value), field});
        }
    }
    return wires;
}

} // namespace wend::editor
