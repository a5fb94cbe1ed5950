#include <wend/formats/tiled/gid_table.hpp>

#include <algorithm>

namespace wend::tiled {
namespace {

/// How many numbers a tileset takes up. An image collection may have gaps.
std::uint32_t span_of(const Tileset& tileset) {
    const int last_described = tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first;
    return static_cast<std::uint32_t>(std::max(tileset.tile_count, last_described + 1));
}

} // namespace

std::string PlacedTile::fault() const {
    return fmt::format("tileset \"{}\" has no tile {}, so nothing is drawn; erase or replace it", from->tileset->name,
                       id);
}

GidTable::GidTable(Library& library, const std::vector<Node>& nodes) : listed(std::ssize(nodes)) {
    for (const Node& node : nodes)
        entries.push_back(
            {static_cast<std::uint32_t>(node["firstgid"].integer(1, Cell::gid_mask)), library.tileset(node)});
    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry& a, const Entry& b) { return a.first_gid < b.first_gid; });
}

PlacedTile GidTable::find(Cell cell) const {
    const auto is_before = [](std::uint32_t gid, const Entry& entry) { return gid < entry.first_gid; };
    const auto next = std::upper_bound(entries.begin(), entries.begin() + listed, cell.gid(), is_before);
    if (next == entries.begin())
        fail("gid {} is in no tileset", cell.gid());
    const Entry& entry = *std::prev(next);
    const auto id = static_cast<int>(cell.gid() - entry.first_gid);
    return {cell, entry.loaded, id};
}

PlacedTile GidTable::take_in(PlacedTile tile) {
    const auto id = static_cast<std::uint32_t>(tile.id);
    // A tileset that has grown since the map was saved runs into the next one's numbers.
    const auto holds_tile = [&](std::size_t index) {
        return entries[index].loaded == tile.from &&
               (index + 1 == entries.size() || entries[index].first_gid + id < entries[index + 1].first_gid);
    };
    std::size_t index = 0;
    while (index < entries.size() && !holds_tile(index))
        ++index;
    if (index == entries.size())
        entries.push_back(
            {entries.empty() ? 1 : entries.back().first_gid + span_of(*entries.back().loaded->tileset), tile.from});
    const std::uint32_t gid = entries[index].first_gid + id;
    if (gid > Cell::gid_mask)
        fail("the map's tilesets have more than {} tiles", Cell::gid_mask);
    tile.cell.bits = (tile.cell.bits & ~Cell::gid_mask) | gid;
    return tile;
}

std::vector<MapTileset> GidTable::tilesets() const {
    std::vector<MapTileset> result;
    result.reserve(entries.size());
    for (const Entry& entry : entries)
        result.push_back({entry.first_gid, entry.loaded->tileset});
    return result;
}

} // namespace wend::tiled
