#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Inside the engine a path is UTF-8 with forward slashes, relative to the game's folder.

namespace wend {

/// With forward slashes, and no "." or needless "..". The folder itself is "".
[[nodiscard]] std::string normal_path(std::string_view path);

/// The path that `relative` means when it is written in `file`.
[[nodiscard]] std::string path_beside(std::string_view file, std::string_view relative);

/// "maps/town" for "maps/town/inn.tmx"; "" where there is no folder.
[[nodiscard]] std::string folder_of(std::string_view path);

/// In lower case, with its dot: ".tmx".
[[nodiscard]] std::string extension_of(std::string_view path);

[[nodiscard]] std::string without_extension(std::string_view path);

/// Whether a path stays within the game's folder.
[[nodiscard]] bool is_inside(std::string_view path);

/// A normal path for one that a script gave. Throws an Error where it leaves the game's folder.
[[nodiscard]] std::string path_inside(std::string_view path);

[[nodiscard]] std::filesystem::path native_path(std::string_view utf8);
[[nodiscard]] std::string utf8_path(const std::filesystem::path& path);

} // namespace wend
