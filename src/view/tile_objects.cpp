#include <wend/view/tile_objects.hpp>

#include <wend/base/limits.hpp>

#include <cmath>

namespace wend {
namespace {

constexpr double square_side = 256;
constexpr int most_squares = 64;

/// Relative to the object's x and y, before it is turned.
MapRect local_box(const MapObject& object) {
    const double left = -object.anchor.x * object.width;
    const double top = -object.anchor.y * object.height;
    return {left, top, left + object.width, top + object.height};
}

/// The upright rectangle, in the map, round one that is relative to an object.
MapRect turned_bounds(const Layer& layer, const MapObject& object, const MapRect& local) {
    const MapPoint a = object.to_layer({local.left, local.top});
    const MapPoint b = object.to_layer({local.right, local.top});
    const MapPoint c = object.to_layer({local.right, local.bottom});
    const MapPoint d = object.to_layer({local.left, local.bottom});
    const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y, d.y});
    return {left + layer.offset.x, top + layer.offset.y, right + layer.offset.x, bottom + layer.offset.y};
}

TileRange squares_under(const MapRect& rect) {
    const auto square = [](double pixels) {
        return static_cast<int>(
            std::floor(std::clamp<double>(pixels, -limits::coordinate, limits::coordinate) / square_side));
    };
    return {square(rect.left), square(rect.top), square(rect.right) + 1, square(rect.bottom) + 1};
}

/// Turns a picture by whole quarters with flips alone, which every renderer draws exactly.
void turn_by_flipping(DrawPicture& picture, int quarters) {
    for (int count = (quarters % 4 + 4) % 4; count > 0; --count) {
        picture.flip_diagonal = !picture.flip_diagonal;
        std::swap(picture.flip_x, picture.flip_y);
        picture.flip_x = !picture.flip_x;
    }
}

} // namespace

DrawPicture placed(DrawPicture picture, const MapRect& local, const Layer& layer, const MapObject& object,
                   const Viewpoint& viewpoint) {
    picture.blend = layer.blend;
    const MapRect bounds = turned_bounds(layer, object, local);
    const double degrees = std::fmod(object.rotation, 360);
    if (std::fmod(degrees, 90) == 0) {
        turn_by_flipping(picture, static_cast<int>(degrees / 90));
        picture.target = viewpoint.to_screen(bounds);
        return picture;
    }
    const MapPoint centre{(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
    const MapPoint half{(local.right - local.left) / 2, (local.bottom - local.top) / 2};
    picture.target =
        viewpoint.to_screen(MapRect{centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y});
    picture.rotation = static_cast<float>(degrees);
    return picture;
}

DrawPicture picture_of(const Layer& layer, const MapObject& object, const TileLook& look, const Viewpoint& viewpoint) {
    const DrawPicture picture{.image = look.image,
                              .source = look.source,
                              .flip_x = object.tile.has(Cell::flip_x),
                              .flip_y = object.tile.has(Cell::flip_y),
                              .flip_diagonal = object.tile.has(Cell::flip_diagonal)};
    return placed(picture, look.within(local_box(object), picture.flip_diagonal), layer, object, viewpoint);
}

double feet_of(const Layer& layer, const MapObject& object) {
    return turned_bounds(layer, object, local_box(object)).bottom;
}

TileObjectIndex::TileObjectIndex(const Layer& layer, TileArt& art) : object_count(layer.objects.size()) {
    for (std::size_t number = 0; number < object_count; ++number) {
        const MapObject& object = layer.objects[number];
        if (object.text)
            texts.push_back(number);
        if (object.tile.empty())
            continue;
        const TileLook& look = art.look(object.tile, 0);
        if (look.image == no_image)
            continue;
        const MapRect local = look.within(local_box(object), object.tile.has(Cell::flip_diagonal));
        const TileRange squares = squares_under(turned_bounds(layer, object, local));
        if (squares.width() * squares.height() > most_squares) {
            giant.push_back(number);
            continue;
        }
        for (const TileIndex square : squares)
            entries.push_back({square.y, square.x, number});
    }
    std::sort(entries.begin(), entries.end());
}

void TileObjectIndex::find(const MapRect& view, std::vector<std::size_t>& found) const {
    found = giant;
    const TileRange squares = squares_under(view);
    auto entry = entries.begin();
    for (int row = squares.top; row < squares.bottom && entry != entries.end(); ++row) {
        entry = std::lower_bound(entry, entries.end(), Entry{row, squares.left, 0});
        for (; entry != entries.end() && entry->row == row && entry->column < squares.right; ++entry)
            found.push_back(entry->object);
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

} // namespace wend
