#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>

namespace wend::shipping {

/// The folder of a pack. New files wait in a hidden folder inside it, and take the old ones' place only when all are
/// there. A hidden list names the pack's files, and nothing else is ever deleted.
class OutputFolder {
public:
    /// Writes nothing. Throws an Error where the folder is part of the game, or holds anything but an earlier pack and
    /// hidden files, such as `.git`.
    OutputFolder(const std::filesystem::path& path, const std::filesystem::path& game);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    /// Without a `commit`, leaves the folder as it was.
    ~OutputFolder();

    /// Adds to a file of the new pack, making it the first time.
    void append(const std::string& path, std::string_view bytes);
    void make_executable(const std::string& path);
    void commit();

    [[nodiscard]] std::uintmax_t bytes_written() const { return total; }

private:
    /// Keeps any other run out of the folder, and so out of the draft.
    void claim();
    void refuse_overlap(const std::filesystem::path& game) const;
    void refuse_strangers() const;
    void write_list(const std::set<std::string>& paths) const;
    void swap_files() const;

    std::string name; ///< As the user wrote it.
    std::filesystem::path folder, draft;
    std::set<std::string> old_files, new_files;
    std::uintmax_t total = 0;
    bool is_new = false;
    int lock = -1; ///< The folder, held open.
};

[[nodiscard]] bool is_pack(const std::filesystem::path& folder);

} // namespace wend::shipping
