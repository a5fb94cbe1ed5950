#pragma once

#include <wend/script/scripts.hpp>

namespace wend {

/// The text of a Tiled project that has a class for each prefab. `path` is the game's project, all else of which is
/// kept, or "" for a new one. A prefab that is broken is logged and left out. Throws an Error for a broken project.
[[nodiscard]] std::string tiled_project(Scripts& scripts, const std::string& path);

/// Brings each Tiled project in a game's top folder up to date. Throws an Error where game.lua or a project is broken.
void refresh_tiled_projects(const std::filesystem::path& game, Log& log);

} // namespace wend
