#include <wend/formats/map_reader.hpp>

#include <support/error_of.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

namespace wend {
namespace {

using testing::HasSubstr;

/// Maps from other games, which are kept outside the project.
class Corpus : public testing::Test {
protected:
    void SetUp() override {
        if (!files.exists("maps.tsv"))
            GTEST_SKIP() << "no map corpus at " << files.root();
    }

    /// Without its header.
    std::vector<std::vector<std::string>> rows_of(std::string_view table) const {
        std::vector<std::vector<std::string>> rows;
        std::istringstream lines(files.read(table));
        for (std::string line; std::getline(lines, line);) {
            std::istringstream cells(line);
            rows.emplace_back();
            for (std::string cell; std::getline(cells, cell, '\t');)
                rows.back().push_back(cell);
        }
        rows.erase(rows.begin());
        return rows;
    }

    Files files{WEND_SOURCE_DIR "/../shared/maps"};
    Log log;
    MapReader reader{files, log};
};

TEST_F(Corpus, EveryTiledMapLoadsOrIsRefusedByItsOrientation) {
    const auto rows = rows_of("maps.tsv");
    ASSERT_FALSE(rows.empty());
    for (const auto& row : rows) {
        const std::string& orientation = row[1];
        if (orientation == "ldtk")
            continue;
        EXPECT_THAT(test::error_of([&] { return reader.read(row[0]); }),
                    HasSubstr(orientation == "orthogonal" ? "no error" : "is " + orientation));
    }
}

TEST_F(Corpus, EveryLdtkLevelLoadsAtItsSizeWithAllItsTilesAndEntities) {
    const auto rows = rows_of("ldtk_levels.tsv");
    ASSERT_FALSE(rows.empty());
    for (const auto& row : rows) {
        const std::string path = row[0] + '#' + row[1];
        SCOPED_TRACE(path);
        Map map;
        if (const std::string error = test::error_of([&] { map = reader.read(path); }); error != "no error") {
            // The corpus leaves one background out.
            EXPECT_THAT(error, testing::AnyOf(HasSubstr("cannot read .aseprite"), HasSubstr("Daweed.png: no such")));
            continue;
        }
        EXPECT_EQ(map.bounds(), Box::at({}, Vec2::pixels(std::stoi(row[2]), std::stoi(row[3]))));
        int tiles = 0, entities = 0;
        for (const Layer& layer : map.layers) {
            entities += static_cast<int>(layer.objects.size());
            layer.cells.each_chunk([&](const TileRange&, const auto& cells) {
                for (const Cell cell : cells)
                    tiles += !cell.empty() && !map.resolve(cell).tileset->image.path.empty() ? 1 : 0;
            });
        }
        EXPECT_EQ(tiles, std::stoi(row[7]));
        EXPECT_EQ(entities, std::stoi(row[8]));
    }
}

} // namespace
} // namespace wend
