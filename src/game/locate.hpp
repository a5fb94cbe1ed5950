#pragma once

#include <wend/game/play.hpp>

namespace wend {

/// What a path on the command line names.
struct LocatedGame {
    Files files;
    Start start; ///< With `map` and `is_bare_map` filled in.
};

/// For a game's folder, its game.lua, or a map. A map below a folder that has a game.lua belongs to that game; any
/// other is bare. Throws an Error where the path is none of these.
[[nodiscard]] LocatedGame locate_game(std::string_view path);

/// A path from the command line. A backslash parts folders, as on Windows, unless it is in the name of one that exists.
[[nodiscard]] std::string typed_path(std::string_view path);

} // namespace wend
