#include <wend/collision/box_index.hpp>

#include <utility>

namespace wend {
namespace {

/// Cells are 32 px in the finest grid, and four times as wide in each next one.
constexpr int shift_of(std::size_t grid) {
    return Fixed::shift + 5 + 2 * static_cast<int>(grid);
}

constexpr int least_bucket_bits = 2;

} // namespace

void BoxIndex::remove(std::uint32_t id) {
    if (id >= entries.size() || entries[id].grid == none)
        return;
    Entry& entry = entries[id];
    Grid& grid = grids[std::exchange(entry.grid, none)];
    (entry.previous == none ? grid.head_for(entry.box) : entries[entry.previous].next) = entry.next;
    if (entry.next != none)
        entries[entry.next].previous = entry.previous;
    if (--grid.count == 0)
        grid.largest = {};
}

void BoxIndex::clear() {
    entries.clear();
    grids.clear();
}

void BoxIndex::query(const Box& region, std::vector<std::uint32_t>& out) const {
    each_in(region, [&](std::uint32_t id, const Box&) { out.push_back(id); });
}

void BoxIndex::relist(std::uint32_t id, const Box& box) {
    remove(id);
    if (id >= entries.size())
        entries.resize(std::size_t{id} + 1);

    std::uint32_t number = 0;
    while (std::max(box.width(), box.height()).raw > std::int64_t{1} << shift_of(number))
        ++number;
    while (grids.size() <= number)
        grids.push_back({.shift = shift_of(grids.size())});

    Grid& grid = grids[number];
    grid.largest = {std::max(grid.largest.x, box.width()), std::max(grid.largest.y, box.height())};
    if (++grid.count > grid.buckets.size() / 4)
        rehash(grid, std::max(least_bucket_bits, grid.bucket_bits + 1));
    entries[id] = {.box = box, .grid = number};
    link(id);
}

void BoxIndex::link(std::uint32_t id) {
    Entry& entry = entries[id];
    entry.previous = none;
    entry.next = std::exchange(grids[entry.grid].head_for(entry.box), id);
    if (entry.next != none)
        entries[entry.next].previous = id;
}

void BoxIndex::rehash(Grid& grid, int bucket_bits) {
    grid.bucket_bits = bucket_bits;
    const std::vector<std::uint32_t> heads =
        std::exchange(grid.buckets, std::vector<std::uint32_t>(std::size_t{1} << bucket_bits, none));
    for (std::uint32_t id : heads) {
        while (id != none)
            link(std::exchange(id, entries[id].next));
    }
}

} // namespace wend
