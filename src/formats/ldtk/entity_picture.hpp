#pragma once

#include <wend/formats/document.hpp>
#include <wend/map/tileset.hpp>

namespace wend::ldtk {

/// How an entity's tile, that `part` of an image, fills a box in the modes Cover, FullSizeCropped, Repeat and
/// NineSlice. The collage is to be stretched over the box. None in any other mode. `definition` is the entity's.
[[nodiscard]] std::optional<Collage> entity_picture(const Node& definition, Rect part, MapPoint box, MapPoint pivot);

} // namespace wend::ldtk
