#pragma once

#include <wend/editor/tools/workspace.hpp>

// What is done with the selected objects. Each of these needs an open map.

namespace wend::editor {

void delete_objects(Workspace& workspace);
void duplicate_selection(Workspace& workspace);
void nudge_selection(Workspace& workspace, MapPoint by);

void copy_objects(Workspace& workspace, bool cuts);
/// Round that point, moved by whole tiles.
void paste_copied_objects(Workspace& workspace, MapPoint at);

/// Writes prefabs/NAME.lua, which extends the one selected object's prefab with its properties, and gives the object
/// that class. What only makes sense in its map stays with the object. False where a notice says why not.
bool save_as_prefab(Workspace& workspace, const std::string& name);

} // namespace wend::editor
