#pragma once

#include <wend/editor/tools/workspace.hpp>

namespace wend::editor {

/// Makes current the layer on which the chosen terrain cuts no hole in the ground: the one that it is on already, or
/// else, where `may_add`, a new one just over the ground.
void go_to_terrain_layer(Workspace& workspace, bool may_add);

} // namespace wend::editor
