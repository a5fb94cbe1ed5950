#pragma once

#include <filesystem>

namespace wend {

/// How a game's folder is walked: through links, as reading a file goes.
constexpr std::filesystem::directory_options through_links =
    std::filesystem::directory_options::follow_directory_symlink |
    std::filesystem::directory_options::skip_permission_denied;

/// Whether it is a link to a folder that holds any part of its own path, so that a walk into it would come back.
[[nodiscard]] bool is_circular_link(const std::filesystem::directory_entry& entry);

} // namespace wend
