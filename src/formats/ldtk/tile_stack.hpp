#pragma once

#include <wend/map/map.hpp>

namespace wend::ldtk {

/// LDtk draws a layer's tiles in a list's order, any number to a cell, each with its own alpha. A map's layer has one
/// tile to a cell and one opacity. This deals the tiles into a few such layers that draw the same picture.
class TileStack {
public:
    /// `square` is at least the side of any tile, in pixels.
    TileStack(Layer blank_layer, int square) : blank(std::move(blank_layer)), square_side(square) {}

    /// Puts a tile over all those before it. It belongs to the cell `home`, and covers `area`.
    /// Throws an Error where the stack grows past limits::layers.
    void add(Cell cell, TileIndex home, Rect area, double alpha);

    /// Bottom first, and at least one.
    [[nodiscard]] std::vector<Layer> take_layers();

private:
    struct Placed {
        Rect area;
        TileIndex home;
        std::size_t depth;
    };

    [[nodiscard]] TileRange squares_under(Rect area) const;
    [[nodiscard]] std::size_t least_depth(TileIndex home, Rect area) const;

    Layer blank;
    int square_side;
    std::vector<Layer> layers;
    std::map<std::pair<int, int>, std::vector<Placed>> by_square;
};

} // namespace wend::ldtk
