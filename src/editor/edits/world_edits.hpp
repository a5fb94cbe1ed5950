#pragma once

#include <wend/editor/edits/references.hpp>

// A world is given by the path of its .world file.

namespace wend::editor {

/// The one that has the map; or else one in its folder, which may not exist yet.
[[nodiscard]] std::string world_for(const Project& project, const std::string& map);

/// Moves a map or adds it, making the world if need be. Throws an Error for one that a pattern places.
void place_in_world(Edit& edit, const std::string& world, const std::string& map, MapPoint corner);
/// False where its list did not have the map.
bool unlist_map(Edit& edit, const std::string& world, const std::string& map);
/// For a map that is renamed. One that a pattern no longer finds is listed, at the place that it had.
void mend_world(Edit& edit, const std::string& world, const std::string& from, const std::string& to, Notes& notes);

} // namespace wend::editor
