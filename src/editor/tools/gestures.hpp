#pragma once

#include <wend/editor/tools/workspace.hpp>

// The pointer on the map, given to the current tool. A fault becomes a notice.

namespace wend::editor {

void press(Workspace& workspace, const Pointer& pointer);
void drag(Workspace& workspace, const Pointer& pointer);
void release(Workspace& workspace);
/// Takes back the gesture; or else ends the errand or the tool's mode; or else selects nothing.
void back_out(Workspace& workspace);

} // namespace wend::editor
