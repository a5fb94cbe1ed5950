#pragma once

#include <wend/editor/tools/workspace.hpp>

// Each of these needs an open map, and throws an Error where the layer takes no paint.

namespace wend::editor {

/// The gesture has begun, or has moved on from `last`.
void drag_on_tiles(Workspace& workspace, const Gesture& gesture, MapPoint last);
void release_on_tiles(Workspace& workspace, const Gesture& gesture);

/// Where the stamp lands with the pointer on that tile.
[[nodiscard]] TileRange stamp_range(const Stamp& stamp, TileIndex tile);
/// Whether a gesture marks out a rectangle, and acts only on its release.
[[nodiscard]] bool marks_rectangle(Tool tool, const Gesture& gesture);

void copy_tiles(Workspace& workspace);
void delete_tiles(Workspace& workspace);
/// Makes the copied tiles the brush.
void paste_tiles(Workspace& workspace);

} // namespace wend::editor
