#pragma once

#include <wend/editor/ui/widgets.hpp>

// What dialogs are made of.

namespace wend::editor {

/// Queues a dialog, unless one of that title is waiting.
void ask(Desk& desk, std::string title, std::function<bool(Desk&)> body);
/// One with only something to read.
void tell(Desk& desk, std::string title, const std::string& text);

[[nodiscard]] bool is_pressed(const Desk& desk, int key);
/// The field that has the keyboard at first.
void first_text(const char* name, std::string& text);
/// The buttons of a form. True once the action has worked, or the user gives up.
bool confirm(Desk& desk, const char* verb, const std::function<bool()>& action);
void list_files(const std::vector<std::string>& paths);
/// Opens a map that may be new. Always true.
bool show_map(Workspace& work, const std::string& path);

} // namespace wend::editor
