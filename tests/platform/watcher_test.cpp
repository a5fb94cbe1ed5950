#include <wend/platform/watcher.hpp>

#include <support/scratch_folder.hpp>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <fstream>
#include <optional>

namespace wend::test {
namespace {

using Paths = std::vector<std::string>;

class Watching : public testing::Test {
protected:
    void SetUp() override {
        folder.write("maps/é a.tmx", "one");
        watcher.emplace(folder.path);
    }

    /// All that is reported in that many frames.
    Paths frames(int count) {
        Paths all;
        for (; count > 0; --count) {
            for (std::string& path : watcher->poll(now += std::chrono::milliseconds(16)))
                all.push_back(std::move(path));
        }
        return all;
    }

    ScratchFolder folder;
    std::optional<Watcher> watcher;
    Watcher::Clock::time_point now;
};

TEST_F(Watching, ReportsAChangeOnceAndSoon) {
    EXPECT_EQ(frames(60), Paths{});
    folder.write("maps/é a.tmx", "other");
    folder.write("new/b.lua", "return {}");
    folder.write(".git/index", "hidden");
    EXPECT_EQ(frames(20), (Paths{"maps/é a.tmx", "new/b.lua"}));
    EXPECT_EQ(frames(60), Paths{});
}

TEST_F(Watching, WaitsForAFileThatWasEmptiedOrMovedAway) {
    folder.write("maps/é a.tmx", "");
    EXPECT_EQ(frames(25), Paths{});
    std::filesystem::remove(folder.path / "maps/é a.tmx");
    EXPECT_EQ(frames(25), Paths{});
    folder.write("maps/é a.tmx", "other");
    EXPECT_EQ(frames(60), Paths{"maps/é a.tmx"});
}

TEST_F(Watching, ReportsAFileThatStaysGone) {
    std::filesystem::remove_all(folder.path / "maps");
    EXPECT_EQ(frames(120), Paths{"maps/é a.tmx"});
}

TEST_F(Watching, AGrowingFileHoldsBackNoOther) {
    folder.write("main.lua", "print(1)");
    Paths all;
    for (int frame = 0; frame < 40 && all.empty(); ++frame) {
        std::ofstream(folder.path / "trace", std::ios::app) << "tick\n";
        all = frames(1);
    }
    EXPECT_EQ(all, Paths{"main.lua"});
}

TEST_F(Watching, GetsThroughALargeFolder) {
    for (int number = 0; number < 700; ++number)
        std::ofstream(folder.path / fmt::format("{}.png", number)) << "one";
    watcher.emplace(folder.path);
    EXPECT_EQ(frames(30), Paths{});
    folder.write("350.png", "other");
    EXPECT_EQ(frames(30), Paths{"350.png"});
}

TEST_F(Watching, LooksInLinkedFolders) {
    const ScratchFolder common;
    std::filesystem::create_directory_symlink(common.path, folder.path / "common");
    std::filesystem::create_directory_symlink(folder.path, common.path / "back");
    common.write("gem.lua", "return {}");
    EXPECT_EQ(frames(60), Paths{"common/gem.lua"});
}

} // namespace
} // namespace wend::test
