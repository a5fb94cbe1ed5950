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

} // namespace
} // namespace wend
