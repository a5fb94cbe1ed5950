#pragma once

#include <wend/base/files.hpp>

namespace wend::editor {

/// Opens the editor's window on a game, and returns once it is closed. `first_map` may be "". Throws an Error where
/// there is no display.
void run_editor(const Files& files, bool is_bare_map, const std::string& first_map);

} // namespace wend::editor
