#pragma once

#include <wend/editor/document/project.hpp>

// A layer is given by its index in Map::layers.

namespace wend::editor {

/// For setting its "name", "visible", "locked", "opacity" or properties.
[[nodiscard]] Part layer_part(Edit& edit, const std::string& map, std::size_t layer);

/// Adds a tile or object layer on top, and gives its index.
std::size_t add_layer(Edit& edit, const std::string& map, LayerKind kind, const std::string& name);
void remove_layer(Edit& edit, const std::string& map, std::size_t layer);
/// Moves it past its neighbour in its group, if it has one, and gives its new index.
std::size_t move_layer(Edit& edit, const std::string& map, std::size_t layer, bool up);

} // namespace wend::editor
