#pragma once

#include <wend/base/geometry.hpp>

#include <algorithm>

namespace wend {

/// A column and a row. Either may be negative in an infinite map.
struct TileIndex {
    int x = 0, y = 0;

    constexpr bool operator==(const TileIndex&) const = default;
};

/// A rectangle of tiles, without its right column and bottom row. Iterates row by row.
struct TileRange {
    int left = 0, top = 0, right = 0, bottom = 0;

    /// The tiles of that size that a box overlaps.
    [[nodiscard]] static constexpr TileRange under(const Box& box, Size tile) {
        return {floor_divide(box.left.floor(), tile.width), floor_divide(box.top.floor(), tile.height),
                floor_divide(box.right.ceil() - 1, tile.width) + 1,
                floor_divide(box.bottom.ceil() - 1, tile.height) + 1};
    }

    [[nodiscard]] constexpr int width() const { return right - left; }
    [[nodiscard]] constexpr int height() const { return bottom - top; }
    [[nodiscard]] constexpr bool empty() const { return right <= left || bottom <= top; }
    [[nodiscard]] constexpr bool contains(TileIndex tile) const {
        return left <= tile.x && tile.x < right && top <= tile.y && tile.y < bottom;
    }
    [[nodiscard]] constexpr TileRange clipped(const TileRange& to) const {
        return {std::max(left, to.left), std::max(top, to.top), std::min(right, to.right), std::min(bottom, to.bottom)};
    }
    /// The smallest range that holds both.
    [[nodiscard]] constexpr TileRange joined(const TileRange& other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    struct Iterator {
        TileIndex tile;
        int left, right;

        constexpr TileIndex operator*() const { return tile; }
        constexpr Iterator& operator++() {
            if (++tile.x == right)
                tile = {left, tile.y + 1};
            return *this;
        }
        constexpr bool operator==(const Iterator& other) const { return tile.y == other.tile.y; }
    };
    [[nodiscard]] constexpr Iterator begin() const { return {{left, top}, left, right}; }
    [[nodiscard]] constexpr Iterator end() const { return {{left, empty() ? top : bottom}, left, right}; }

    constexpr bool operator==(const TileRange&) const = default;
};

} // namespace wend
