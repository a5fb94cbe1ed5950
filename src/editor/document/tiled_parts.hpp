#pragma once

#include <wend/editor/document/part.hpp>
#include <wend/map/map.hpp>

// What Tiled's two syntaxes say differently, said once.

namespace wend::editor {

struct LayerPart {
    Part part;
    Part parent; ///< The map, or a group.
    LayerKind kind;
};

/// In the order of Map::layers.
[[nodiscard]] std::vector<LayerPart> layers_in(const Part& map);

/// `type` is Tiled's: "file", "color" or "object"; or "" for the value's own. Nil removes the property.
void set_property(const Part& owner, std::string_view name, const Value& value, std::string_view type = {});

/// Gives an object a polygon or a polyline.
void set_points(const Part& object, ShapeKind shape, const std::vector<MapPoint>& points);

/// Appends an object with a shape, a name, a class and a tile; its properties are left to the caller.
Part append_object(const Part& group, const MapObject& object);

/// Keeps every path in a part that has moved from one file to another pointing where it did.
void rebase_paths(const Part& part, const std::string& from, const std::string& to);

/// The path to write in `file` so that it means `target`.
[[nodiscard]] std::string relative_path(std::string_view file, std::string_view target);

} // namespace wend::editor
