#pragma once

#include <wend/formats/tiled/library.hpp>

namespace wend::tiled {

/// The result refers to the node's document.
[[nodiscard]] LoadedTileset read_tileset(Library& library, const Node& node);

} // namespace wend::tiled
