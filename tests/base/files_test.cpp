#include <wend/base/files.hpp>
#include <wend/base/limits.hpp>
#include <wend/base/path.hpp>

#include <support/error_of.hpp>
#include <support/scratch_folder.hpp>

#include <gmock/gmock.h>

#include <future>

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
namespace fs = std::filesystem;

TEST(Path, HasOneNormalForm) {
    EXPECT_EQ(normal_path(".\\maps//town/../é a.tmx"), "maps/é a.tmx");
    EXPECT_EQ(normal_path("maps/.."), "");
    EXPECT_EQ(path_beside("maps/town/inn.tmx", "..\\tiles.tsx"), "maps/tiles.tsx");
    EXPECT_EQ(extension_of("a.b/Cave.TMX"), ".tmx");
    EXPECT_EQ(without_extension("a.b/cave"), "a.b/cave");
}

TEST(Path, KnowsWhatLeavesTheFolder) {
    for (const char* path : {"..", "../a", "a/../../b", "/a", "\\a", "C:\\a", "..\\a"})
        EXPECT_FALSE(is_inside(path)) << path;
    EXPECT_FALSE(is_inside(std::string_view("a\0b", 3)));
    EXPECT_EQ(path_inside("a/../..b"), "..b");
}

TEST(Files, TheOverlayHidesTheDisk) {
    const ScratchFolder folder;
    folder.write("é a.txt", "\xef\xbb\xbf"
                            "disk");
    Files files(folder.path);
    files.overlay("./é a.txt", "memory");
    EXPECT_EQ(files.read("é a.txt"), "memory");
    files.remove_overlay("é a.txt");
    EXPECT_EQ(files.read_text("é a.txt"), "disk");
}

TEST(Files, ListsInOrderWithoutHiddenFiles) {
    const ScratchFolder folder;
    for (const char* path : {"maps/c", "maps/deep/d", "maps/.git/e", "maps/.f", "maps2/g"})
        folder.write(path, "");
    Files files(folder.path);
    files.overlay("maps/a", "");
    EXPECT_THAT(files.list("maps"), ElementsAre("maps/a", "maps/c", "maps/deep/d"));
    EXPECT_THAT(files.list("maps", false), ElementsAre("maps/a", "maps/c"));
    EXPECT_THAT(files.list("absent"), ElementsAre());
}

TEST(Files, NamesAMissingOrHugeFile) {
    const ScratchFolder folder;
    folder.write("maps/cave.tmx", "");
    fs::resize_file(folder.path / "maps/cave.tmx", limits::file_size + 1);
    const Files files(folder.path);
    EXPECT_EQ(error_of([&] { return files.read("maps/Cave.tmx"); }),
              "maps/Cave.tmx: no such file; did you mean \"maps/cave.tmx\"?");
    EXPECT_THAT(error_of([&] { return files.read("maps/cave.tmx"); }), HasSubstr("the limit is 512"));
}

TEST(WriteFile, KeepsLinksAndPermissions) {
    const ScratchFolder folder;
    folder.write("real", "old");
    fs::permissions(folder.path / "real", fs::perms::owner_all);
    fs::create_symlink("real", folder.path / "link");
    folder.write("link", "new");
    EXPECT_EQ(read_file(folder.path / "real", "real"), "new");
    EXPECT_EQ(fs::status(folder.path / "real").permissions(), fs::perms::owner_all);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path), {}), 2);
}

TEST(WriteFile, LeavesAnotherProgramsDraftUntilItIsAbandoned) {
    const ScratchFolder folder;
    const fs::path draft = folder.path / ".file.1.part";
    write_file(draft, "theirs");
    folder.write("file", "ours");
    EXPECT_EQ(read_file(draft, "") + read_file(folder.path / "file", ""), "theirsours");
    fs::last_write_time(draft, fs::last_write_time(draft) - std::chrono::hours(2));
    folder.write("file", "ours");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path), {}), 1);
}

TEST(WriteFile, AtOnceFromTwoPlacesIsAlwaysReadWhole) {
    const ScratchFolder folder;
    const std::string few(10, 'a'), many(50'000, 'b');
    const auto write_and_read = [&](const std::string& bytes) {
        for (int round = 0; round < 40; ++round) {
            write_file(folder.path / "file", bytes);
            const std::string read = read_file(folder.path / "file", "file");
            ASSERT_TRUE(read == few || read == many);
        }
    };
    std::future<void> other = std::async(std::launch::async, write_and_read, few);
    write_and_read(many);
    other.get();
}

TEST(WriteFile, NamesWhatItCannotWrite) {
    const ScratchFolder folder;
    folder.write("file", "kept");
    EXPECT_THAT(error_of([&] { folder.write("file/under", ""); }), HasSubstr("file/under: cannot write it"));
    EXPECT_EQ(read_file(folder.path / "file", "file"), "kept");
}

TEST(Files, ListsThroughLinksButNeverInACircle) {
    const ScratchFolder folder;
    for (const char* path : {"game/prefabs/a", "common/b", "beside"})
        folder.write(path, "");
    fs::create_directory_symlink("../../common", folder.path / "game/prefabs/common");
    fs::create_directory_symlink("../game", folder.path / "common/back");
    fs::create_directory_symlink("..", folder.path / "game/up");
    fs::create_directory_symlink("itself", folder.path / "game/itself");
    fs::create_directory_symlink("nowhere", folder.path / "game/broken");
    EXPECT_THAT(Files(folder.path / "game").list(""), ElementsAre("prefabs/a", "prefabs/common/b"));
}

} // namespace
} // namespace wend::test
