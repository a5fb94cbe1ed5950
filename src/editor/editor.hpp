#pragma once

#include <wend/base/files.hpp>

namespace wend::editor {

struct Opening {
    bool is_bare_map = false;
    std::string map;      ///< "" for the one that the game starts in.
    std::string scenario; ///< Whose party, inventory and `saved` play begins with; "" for a new game's.
};

/// Opens the editor's window on a game, and returns once it is closed. Throws an Error where there is no display.
void run_editor(const Files& files, const Opening& opening);

} // namespace wend::editor
