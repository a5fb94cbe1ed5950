#include <wend/formats/json.hpp>
#include <wend/formats/map_reader.hpp>

#include <editor/edited_game.hpp>

#include <sstream>

namespace wend::editor {
namespace {

/// A copy of maps from other games, which are kept outside the project.
class EditorCorpus : public testing::Test {
protected:
    void SetUp() override {
        const Files corpus(WEND_SOURCE_DIR "/../shared/maps");
        if (!corpus.exists("maps.tsv"))
            GTEST_SKIP() << "no map corpus at " << corpus.root();
        for (const std::string& path : corpus.list("")) {
            if (!path.starts_with("expected/") && !path.starts_with("ldtk/")) {
                std::filesystem::create_directories((folder.path / path).parent_path());
                std::filesystem::copy_file(corpus.root() / path, folder.path / path);
                std::filesystem::permissions(folder.path / path, std::filesystem::perms::owner_all);
            }
        }
        std::istringstream lines(corpus.read("maps.tsv"));
        for (std::string line; std::getline(lines, line);) {
            if (line.find("\torthogonal\t") != std::string::npos)
                features[line.substr(0, line.find('\t'))] = line.substr(line.rfind('\t') + 1);
        }
        ASSERT_FALSE(features.empty());
    }

    /// Flips a tile, or places one where there is none. Gives the tiles that the map should then have.
    auto change_a_tile(Project& project, const std::string& path) {
        const auto area = project.area(path);
        auto tiles = test::tiles_of(area->map);
        const std::size_t layer = test::first_layer(area->map, LayerKind::tiles);
        if (layer == area->map.layers.size() || area->locked[layer] || area->own_tilesets == 0)
            return std::optional<decltype(tiles)>();
        const TileIndex tile{area->map.extent.right - 1, area->map.extent.bottom - 1};
        const std::uint32_t some = tiles.empty() ? area->map.tilesets[0].first_gid : tiles.begin()->second;
        std::uint32_t& bits = tiles[{layer, tile.y, tile.x}];
        bits = bits == 0 ? some : bits ^ Cell::flip_x;
        project.paint(path, layer, tile, {bits});
        EXPECT_THAT(project.save(), testing::IsEmpty());
        return std::optional(tiles);
    }

    test::ScratchFolder folder;
    Files disk{folder.path};
    Log log;
    std::map<std::string, std::string> features; ///< By map.
};

TEST_F(EditorCorpus, EveryMapKeepsItsBytesAndTakesOneTile) {
    for (const auto& [path, unused] : features) {
        SCOPED_TRACE(path);
        const std::string original = disk.read(path);
        Project project(disk, log);
        ASSERT_EQ(project.area(path)->why_read_only, "");
        EXPECT_TRUE(Tree(original, path).print() == original);
        EXPECT_THAT(project.save(path), testing::IsEmpty());
        EXPECT_TRUE(disk.read(path) == original);
        if (const auto tiles = change_a_tile(project, path)) {
            EXPECT_TRUE(test::tiles_of(MapReader(disk, log).read(path)) == *tiles);
            project.undo();
            EXPECT_TRUE(project.text(path) == original);
        }
    }
    RecordProperty("maps", static_cast<int>(features.size()));
}

/// Without what follows from the tiles.
Value without_cells(Value holder) {
    if (holder["type"] == Value("tilelayer")) {
        for (const char* key : {"data", "chunks", "startx", "starty", "width", "height"})
            holder.set(key, {});
    }
    Value layers;
    for (const Value& layer : holder["layers"].as_list())
        layers.push(without_cells(layer));
    holder.set("layers", layers);
    return holder;
}

/// Tiled takes a while to start, so this tries one map of each encoding unless WEND_EVERY_MAP is set.
TEST_F(EditorCorpus, TiledSeesTheOneTileAndNoOtherChange) {
    if (std::system("command -v tiled >/dev/null") != 0)
        GTEST_SKIP() << "Tiled is not installed";
    const auto exports = [&](const std::string& path, const std::string& to) {
        const std::string command =
            fmt::format("cd '{}' && HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --export-map json '{}' '{}' 2>/dev/null",
                        folder.path.string(), path, to);
        return std::system(command.c_str()) == 0;
    };
    std::set<std::string> tried;
    int compared = 0;
    for (const auto& [path, listed] : features) {
        SCOPED_TRACE(path);
        std::string kind;
        for (const char* word : {"json", "csv", "base64", "zlib", "gzip", "zstd", "infinite"})
            kind += listed.find(word) != std::string::npos ? word : "";
        const std::string before = path + ".before.json", after = path + ".after.json";
        if ((tried.contains(kind) && std::getenv("WEND_EVERY_MAP") == nullptr) || !exports(path, before))
            continue;
        Project project(disk, log);
        const auto old = test::tiles_of(project.area(path)->map);
        const auto read_tiles = [&](const std::string& file) {
            return test::tiles_of(MapReader(disk, log).read(file));
        };
        // An older Tiled misreads a few maps, or numbers their tilesets anew.
        if (test::error_of([&] { return read_tiles(before); }) != "no error" || read_tiles(before) != old)
            continue;
        if (const auto tiles = change_a_tile(project, path)) {
            ASSERT_TRUE(exports(path, after));
            EXPECT_TRUE(read_tiles(after) == *tiles);
            EXPECT_TRUE(without_cells(parse_json(disk.read(before), {})) ==
                        without_cells(parse_json(disk.read(after), {})));
            tried.insert(kind);
            ++compared;
        }
    }
    EXPECT_GE(compared, 5);
    RecordProperty("compared", compared);
}

} // namespace
} // namespace wend::editor
