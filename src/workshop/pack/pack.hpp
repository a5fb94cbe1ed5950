#pragma once

#include <wend/workshop/check/check.hpp>

namespace wend {

struct PackOptions {
    std::filesystem::path output;  ///< A new or empty folder, or one that holds an earlier pack.
    std::string target = "linux";  ///< Or "windows" or "web".
    std::filesystem::path runtime; ///< The folder that tools/runtime built for that target.
    CheckOptions check;
};

struct PackReport {
    std::vector<Finding> findings; ///< Where one is an error, nothing was written.
    std::string entry;             ///< The file that a player opens; "" where nothing was written.
    std::size_t game_files = 0;
    std::uintmax_t bytes = 0; ///< Of the whole pack.
};

/// Checks the files that a player would get, with nothing else in reach, and writes them beside the runtime. Throws an
/// Error where the output cannot be used or written, and then leaves it as it was.
[[nodiscard]] PackReport pack_game(const std::filesystem::path& game, const PackOptions& options);

} // namespace wend
