#pragma once

#include <wend/map/map.hpp>
#include <wend/view/draw_list.hpp>
#include <wend/view/tile_art.hpp>

#include <compare>

namespace wend {

/// Stretches a picture over a box that is relative to an object, and turns it with the object.
[[nodiscard]] DrawPicture placed(DrawPicture picture, const MapRect& local, const Layer& layer, const MapObject& object,
                                 const Viewpoint& viewpoint);

/// A tile object's picture, untinted. The look must have an image.
[[nodiscard]] DrawPicture picture_of(const Layer& layer, const MapObject& object, const TileLook& look,
                                     const Viewpoint& viewpoint);

/// The lowest that an object's box reaches in the map: what it is sorted by.
[[nodiscard]] double feet_of(const Layer& layer, const MapObject& object);

/// Finds the tile objects of one layer that are near a view, at a cost that does not follow how many there are.
class TileObjectIndex {
public:
    TileObjectIndex() = default;
    TileObjectIndex(const Layer& layer, TileArt& art);

    /// False once objects have been added or removed.
    [[nodiscard]] bool fits(const Layer& layer) const { return layer.objects.size() == object_count; }
    /// Replaces `found` with places in the layer's list, rising. It may hold some that are just outside.
    void find(const MapRect& view, std::vector<std::size_t>& found) const;

    /// The places of all the layer's text objects, whose sizes follow the language.
    std::vector<std::size_t> texts;

private:
    struct Entry {
        int row, column;
        std::size_t object;

        auto operator<=>(const Entry&) const = default;
    };

    std::size_t object_count = 0;
    std::vector<Entry> entries;     ///< Sorted: one for each square that an object touches.
    std::vector<std::size_t> giant; ///< Those that touch too many.
};

} // namespace wend
