#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wend {

/// A player's saves and preferences: the only way that anything outside a game's files reaches play. A file is read
/// from the disk once, so a PlayerStorage in memory that holds `first_reads` answers a replay just as this one did.
class PlayerStorage {
public:
    using Contents = std::map<std::string, std::string>; ///< Bytes, by file name.

    /// In memory, and empty.
    PlayerStorage() = default;
    /// In memory, with these files.
    explicit PlayerStorage(Contents files) : unread(std::move(files)) {}
    /// In a folder, which is made if it is absent. Throws an Error where it cannot be.
    explicit PlayerStorage(std::filesystem::path in_folder);

    // A name is that of a file, with no folder. Any other is an Error.

    /// None where there is no such file. Throws an Error where it cannot be read.
    [[nodiscard]] std::optional<std::string> read(const std::string& name);
    /// A crash or a full disk leaves the old file or the new one. Throws an Error.
    void write(const std::string& name, std::string bytes);
    /// The names of the files that end so, sorted. Each counts as read.
    [[nodiscard]] std::vector<std::string> list(const std::string& ending);

    /// Each file as it was when it was first read, but for those that were written first.
    [[nodiscard]] const Contents& first_reads() const { return first; }
    /// What messages call a file: its path, or in memory its name.
    [[nodiscard]] std::string describe(const std::string& name) const;

    /// Told of each file once it is written, for a platform whose folders do not last.
    std::function<void(const std::string& name, std::string_view bytes)> on_write;

private:
    std::filesystem::path folder;
    Contents unread;
    Contents first;
    std::map<std::string, std::optional<std::string>> known; ///< As play has seen or left each file.
    std::vector<std::string> listed;                         ///< Endings.
};

/// Whether every system takes it for the name of a plain, visible file in the same folder.
[[nodiscard]] bool is_portable_file_name(std::string_view name);

} // namespace wend
