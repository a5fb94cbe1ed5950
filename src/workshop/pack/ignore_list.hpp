#pragma once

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

private:
    struct Pattern {
        std::string text, reason;
        bool only_folders = false;
    };
    std::vector<Pattern> patterns;
};

} // namespace wend::shipping
