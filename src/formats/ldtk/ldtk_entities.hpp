#pragma once

#include <wend/formats/ldtk/level_draft.hpp>

namespace wend::ldtk {

/// The `fieldInstances` of a level or an entity. A point is the centre of its cell in a grid of that size.
[[nodiscard]] Value read_fields(const LevelDraft& draft, const Node& owner, int grid);

/// Adds an entity layer as a layer of objects.
void add_entities(LevelDraft& draft, const Node& instance, Layer layer);

} // namespace wend::ldtk
