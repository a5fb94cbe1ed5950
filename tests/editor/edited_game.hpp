#pragma once

#include <wend/editor/document/project.hpp>

#include <support/error_of.hpp>
#include <support/scratch_folder.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wend::test {

/// A copy on disk of the small game that has one file of each kind.
class EditedGame : public testing::Test {
protected:
    EditedGame() {
        std::filesystem::copy(WEND_SOURCE_DIR "/tests/formats/game", folder.path,
                              std::filesystem::copy_options::recursive);
    }

    /// Two by two tiles of art/tiles.tsx, and then the body.
    const char* write_tmx(std::string_view body) {
        folder.write("maps/test.tmx", fmt::format("<map orientation=\"orthogonal\" width=\"2\" height=\"2\" "
                                                  "tilewidth=\"16\" tileheight=\"16\">\n"
                                                  " <tileset firstgid=\"1\" source=\"../art/tiles.tsx\"/>\n{}</map>\n",
                                                  body));
        return "maps/test.tmx";
    }

    [[nodiscard]] const Map& map(const std::string& path) { return project.area(path)->map; }

    ScratchFolder folder;
    Files disk{folder.path};
    Log log;
    editor::Project project{disk, log};
};

/// The first of that kind, or the count of layers.
inline std::size_t first_layer(const Map& map, LayerKind kind) {
    const auto is_wanted = [&](const Layer& layer) { return layer.kind == kind; };
    return static_cast<std::size_t>(std::find_if(map.layers.begin(), map.layers.end(), is_wanted) - map.layers.begin());
}

/// Every tile that is not empty, by layer, row and column.
inline std::map<std::tuple<std::size_t, int, int>, std::uint32_t> tiles_of(const Map& map) {
    std::map<std::tuple<std::size_t, int, int>, std::uint32_t> tiles;
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        map.layers[layer].cells.each_chunk([&](const TileRange& range, const ChunkGrid<Cell>::Chunk& chunk) {
            for (const TileIndex tile : range) {
                if (const Cell cell = chunk[ChunkGrid<Cell>::index_in_chunk(tile)]; !cell.empty())
                    tiles[{layer, tile.y, tile.x}] = cell.bits;
            }
        });
    }
    return tiles;
}

} // namespace wend::test
