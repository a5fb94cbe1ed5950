#pragma once

#include <wend/base/files.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace wend::shipping {

/// Patterns of files to leave out, one a line, as in a .gitignore: with `*`, `**`, `?`, `!`, `#` and a `/` at either
/// end. Letter case is ignored.
class IgnoreList {
public:
    /// The last line that matches a path decides. `reason` is for messages.
    void add(std::string_view lines, const std::string& reason);
    /// Why a file or folder is left out; "" where it is not. The folders above it are not looked at.
    [[nodiscard]] std::string reason_for(const std::string& path, bool is_folder) const;
    /// Whether a file is left out, or a folder that holds it.
    [[nodiscard]] bool leaves_out(const std::string& file) const;

private:
    struct Pattern {
        std::string text, reason;
        bool only_folders = false;
    };
    std::vector<Pattern> patterns;
};

constexpr std::string_view ignore_file = ".wendignore";

/// What packs always leave out, and then what the game's own file says.
[[nodiscard]] IgnoreList ignore_list_of(const Files& game);

} // namespace wend::shipping
