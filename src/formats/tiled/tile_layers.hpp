#pragma once

#include <wend/formats/tiled/gid_table.hpp>

namespace wend::tiled {

/// How many cells a tile layer says that it has, without decoding any.
[[nodiscard]] std::int64_t declared_cells(const Node& layer, const Map& map);

/// Decodes a tile layer's data or chunks. Warns of the first cell whose tile has been deleted.
/// `blocks` counts the map's 16 × 16 blocks so far, since thin chunks take up far more cells than they declare.
[[nodiscard]] ChunkGrid<Cell> read_cells(const Node& layer, const Map& map, const GidTable& gids, std::int64_t& blocks,
                                         Log& log);

/// The box round an infinite map's tiles. Throws an Error where they occupy more than a finite map may.
[[nodiscard]] TileRange occupied_extent(const Map& map);

} // namespace wend::tiled
