#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace wend {

/// A game's files: a folder on disk, under an overlay in memory that tests and the editor fill.
class Files {
public:
    /// The overlay alone.
    Files() = default;
    explicit Files(std::filesystem::path folder) : root_folder(std::move(folder)) {}

    /// Empty where there is only the overlay.
    [[nodiscard]] const std::filesystem::path& root() const { return root_folder; }

    [[nodiscard]] bool exists(std::string_view path) const;
    /// The file's bytes. Throws an Error that names it, and suggests a neighbour where it is missing.
    [[nodiscard]] std::string read(std::string_view path) const;
    /// The same, without a UTF-8 byte order mark.
    [[nodiscard]] std::string read_text(std::string_view path) const;
    /// The paths of the files in a folder ("" is the root), sorted. Hidden files and folders are left out.
    [[nodiscard]] std::vector<std::string> list(std::string_view folder, bool with_subfolders = true) const;

    /// From now on the path reads as these bytes. The disk is untouched.
    void overlay(std::string_view path, std::string bytes);
    void remove_overlay(std::string_view path);

    /// Why a file is not among these, where it was left out on purpose; or else "".
    std::function<std::string(const std::string& path)> why_absent = [](const std::string&) { return std::string(); };

private:
    std::filesystem::path root_folder;
    std::map<std::string, std::string, std::less<>> overlaid;
};

/// Reads a whole file, up to limits::file_size. Throws an Error that calls the file `name`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::string_view name);

/// Writes beside the file, syncs, then renames, so that a crash or a full disk leaves the old file or the new one.
/// Of two programs that write it at once, the later wins whole. Makes missing folders. Throws an Error that names the
/// file.
void write_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace wend
