#pragma once

#include <wend/base/geometry.hpp>
#include <wend/map/collage.hpp>
#include <wend/map/map_object.hpp>

#include <map>
#include <optional>

namespace wend {

/// An image that a map draws from. The map model never holds pixels.
struct ImageSource {
    std::string path; ///< Relative to the game; "" for no image.
    Size size;
    std::optional<Color> transparent;       ///< A colour key.
    std::shared_ptr<const Collage> collage; ///< Where there is one, sizes and places are in that.
};

struct TileFrame {
    int tile = 0; ///< In the same tileset.
    int milliseconds = 0;
};

/// What a tileset says about one of its tiles.
struct Tile {
    std::string class_name;
    Value properties;
    std::vector<TileFrame> frames;
    std::vector<MapObject> shapes; ///< Solid. Relative to the top left of the tile's picture, unflipped.
    ImageSource image;             ///< In an image collection,
    Rect source;                   ///< and the part of it that is the tile.
};

/// Where a tile's pixels are.
struct TilePicture {
    const ImageSource* image = nullptr; ///< Null where the tileset has no such tile.
    Rect source;
};

struct Tileset {
    std::string name;
    std::string path; ///< The file that holds it.
    Value properties;
    Size tile_size;    ///< The largest, in an image collection.
    ImageSource image; ///< None in an image collection.
    int columns = 0, tile_count = 0, margin = 0, spacing = 0;
    Point offset;              ///< Added to where each tile is drawn.
    bool fits_grid = false;    ///< Tiles in a tile layer are drawn at the grid's size, not their own.
    bool keeps_aspect = false; ///< A resized tile is fitted, not stretched,
    MapPoint fit{0.5, 0.5};    ///< and has these shares of the spare room to its left and above it.
    std::map<int, Tile> tiles; ///< Only those that something is said about.

    /// Null where nothing is said about the tile.
    [[nodiscard]] const Tile* tile(int id) const;
    [[nodiscard]] TilePicture picture(int id) const;
};

} // namespace wend
