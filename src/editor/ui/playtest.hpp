#pragma once

#include <wend/editor/ui/desk.hpp>

namespace wend::editor {

/// Plays the unsaved game in the editor's window, from the pointer or else the middle of the view, until the user
/// returns. Its saves stay in memory. Throws an Error where the game cannot begin.
void play_from_here(Desk& desk);

} // namespace wend::editor
