#pragma once

#include <wend/formats/tiled/gid_table.hpp>

namespace wend::tiled {

/// An object's or a tile's class. Tiled 1.9 writes it as `class`, and every other version as `type`.
[[nodiscard]] const std::string& class_of(const Node& node);

/// An object over its template, its tile and its class. `gids` is null for a collision shape, which has no tile.
[[nodiscard]] MapObject read_object(Library& library, const Node& node, GidTable* gids);

} // namespace wend::tiled
