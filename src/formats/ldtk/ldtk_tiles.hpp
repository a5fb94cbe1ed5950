#pragma once

#include <wend/formats/ldtk/level_draft.hpp>

namespace wend::ldtk {

/// Adds the layers that draw a tile layer's or an auto layer's tiles. Each is a copy of `blank`.
void add_tiles(LevelDraft& draft, const Node& instance, const Layer& blank);

/// Adds a hidden layer whose tiles are an IntGrid's values: a tile's id is the value, and its ground the value's name.
void add_int_grid(LevelDraft& draft, const Node& instance, Layer layer);

} // namespace wend::ldtk
