#pragma once

#include <wend/map/map.hpp>
#include <wend/view/viewpoint.hpp>

namespace wend {

/// Shows all of a map at its own scale. With `with_offsets` the picture grows on each side by the largest offset of a
/// layer that way, hidden layers included, as in Tiled's rasterizer.
[[nodiscard]] Viewpoint whole_map_viewpoint(const Map& map, bool with_offsets);

} // namespace wend
