#pragma once

#include <wend/base/embedded.hpp>

#include <filesystem>
#include <span>

namespace wend {

/// The files under templates/game/.
[[nodiscard]] std::span<const EmbeddedFile> files_of_new_game();

/// Writes a small game, titled after its folder. The folder may exist if it holds only hidden files, such as `.git`,
/// and those are never replaced. Throws an Error otherwise.
void make_new_game(const std::filesystem::path& folder);

} // namespace wend
