#pragma once

#include <cstdint>

namespace wend {

/// A placed tile: its id among all the map's tilesets, and how it is flipped. The bits are Tiled's.
struct Cell {
    static constexpr std::uint32_t flip_x = 1U << 31U;
    static constexpr std::uint32_t flip_y = 1U << 30U;
    static constexpr std::uint32_t flip_diagonal = 1U << 29U; ///< Swaps x and y, before the other two flips.
    static constexpr std::uint32_t gid_mask = (1U << 28U) - 1;

    std::uint32_t bits = 0;

    /// 0 is no tile.
    [[nodiscard]] constexpr std::uint32_t gid() const { return bits & gid_mask; }
    [[nodiscard]] constexpr bool empty() const { return gid() == 0; }
    [[nodiscard]] constexpr bool has(std::uint32_t flip) const { return (bits & flip) != 0; }

    constexpr bool operator==(const Cell&) const = default;
};

} // namespace wend
