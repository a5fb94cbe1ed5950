#pragma once

#include <wend/formats/tiled/library.hpp>
#include <wend/map/map.hpp>

namespace wend::tiled {

/// A tile as a map uses it.
struct PlacedTile {
    Cell cell;
    std::shared_ptr<const LoadedTileset> from;
    int id = 0;

    /// What to say where the tile has been deleted from its tileset.
    [[nodiscard]] std::string fault() const;
};

/// Which tile each of one map's numbers stands for.
class GidTable {
public:
    /// `nodes` are those of a map's `tilesets`, or a template's one `tileset`.
    GidTable(Library& library, const std::vector<Node>& nodes);

    /// Throws an Error for a gid that is in no tileset.
    [[nodiscard]] PlacedTile find(Cell cell) const;
    /// The same tile in this table's numbers. Its tileset is added where the map does not list it.
    [[nodiscard]] PlacedTile take_in(PlacedTile tile);
    [[nodiscard]] std::vector<MapTileset> tilesets() const;

private:
    struct Entry {
        std::uint32_t first_gid;
        std::shared_ptr<const LoadedTileset> loaded;
    };

    std::vector<Entry> entries; ///< By rising first gid: those that the file lists, then those taken in.
    std::ptrdiff_t listed = 0;
};

} // namespace wend::tiled
