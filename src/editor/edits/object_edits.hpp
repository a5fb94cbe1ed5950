#pragma once

#include <wend/editor/document/project.hpp>

namespace wend::editor {

[[nodiscard]] Part object_part(Edit& edit, const std::string& map, ObjectRef object);

/// Adds an object with a new id, and without its properties. It goes on `layer` where that is an object layer, or else
/// on the topmost one that is neither locked nor hidden, or else on a new one. Its x and y are in the map.
ObjectRef add_object(Edit& edit, const std::string& map, std::size_t layer, MapObject object);
void remove_objects(Edit& edit, const std::string& map, const std::vector<ObjectRef>& objects);
/// Writes the place, size and points that differ from the object's.
void reshape_object(Edit& edit, const std::string& map, ObjectRef object, const MapObject& wanted);
void set_class(const Part& object, const std::string& class_name);

/// An id for a new object.
[[nodiscard]] int take_id(Edit& edit, const std::string& map);
/// The layer that add_object would use.
[[nodiscard]] std::size_t layer_for_objects(Edit& edit, const std::string& map, std::size_t preferred);
/// Makes sure that the file's next id is past all of its objects', so that none is used again once it is removed.
void retire_object_ids(const Part& map);

/// `wanted`, or else that with a number, such that no object of the map has it.
[[nodiscard]] std::string unused_name(const Part& map, const std::string& wanted);

struct WarpLink {
    std::string map;
    ObjectRef warp;
    std::string target_map;
    std::optional<ObjectRef> target; ///< Without one, a spawn is made on the tile under `point`.
    MapPoint point;
    bool way_back = false; ///< Also makes a warp at the target, unless it is one, and links it to this one.
};

void link_warp(Edit& edit, const WarpLink& link);

} // namespace wend::editor
