#pragma once

#include <wend/editor/document/part.hpp>
#include <wend/map/cell.hpp>
#include <wend/map/tile_range.hpp>

namespace wend::editor {

/// Cells by row, then column.
using CellsByPlace = std::map<std::pair<int, int>, Cell>;

/// Changes some of a tile layer's cells in its own encoding. In CSV, no other byte changes. An infinite map gains the
/// chunks that it needs.
void write_cells(const Part& map, const Part& layer, const CellsByPlace& cells);

/// Gives a new tile layer empty cells, in the encoding of `like`, or else in CSV.
void start_cells(const Part& map, const Part& layer, const std::optional<Part>& like);

/// Gives a finite map's layer another size, and moves its cells by `shift`.
void resize_cells(const Part& map, const Part& layer, Size size, TileIndex shift);

} // namespace wend::editor
