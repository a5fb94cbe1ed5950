#pragma once

#include <wend/map/map.hpp>
#include <wend/view/draw_list.hpp>
#include <wend/view/tile_art.hpp>

namespace wend {

/// What one frame cost in tiles, over all its layers.
struct CullingFigures {
    TileIndex first, last; ///< The corners of the box round the tiles drawn. Both 0,0 where there were none.
    int visited = 0;       ///< Cells looked at.
    int drawn = 0;
};

/// A layer's tint, with its opacity in the alpha.
[[nodiscard]] Color tint_of(const Layer& layer);

/// The viewpoint from which a layer is seen, given its parallax.
[[nodiscard]] Viewpoint with_parallax(Viewpoint viewpoint, const Map& map, const Layer& layer);

/// Draws the tiles that can be seen, and adds them to the figures. `overhang` is the art's, on this layer's grid.
void draw_tile_layer(DrawList& list, const Viewpoint& viewpoint, const Map& map, const Layer& layer, TileArt& art,
                     const MapRect& overhang, std::int64_t milliseconds, CullingFigures& figures);

void draw_image_layer(DrawList& list, const Viewpoint& viewpoint, const Layer& layer, ImageId image);

} // namespace wend
