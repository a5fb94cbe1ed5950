#include <wend/editor/ui/form.hpp>

#include <SDL.h>
#include <imgui_stdlib.h>

namespace wend::editor {

bool is_pressed(const Desk& desk, int key) {
    return std::count(desk.screen.keys.begin(), desk.screen.keys.end(), KeyPress{key}) > 0;
}

void ask(Desk& desk, std::string title, std::function<bool(Desk&)> body) {
    const auto is_same = [&](const Dialog& dialog) { return dialog.title == title; };
    desk.work.say("");
    if (std::none_of(desk.dialogs.begin(), desk.dialogs.end(), is_same))
        desk.dialogs.push_back({std::move(title), std::move(body)});
}

void first_text(const char* name, std::string& text) {
    label(name);
    if (ImGui::IsWindowAppearing())
        ImGui::SetKeyboardFocusHere();
    ImGui::InputText("##first", &text);
}

bool confirm(Desk& desk, const char* verb, const std::function<bool()>& action) {
    if (desk.work.notice.is_error)
        note(desk.work.notice.text, alarm);
    ImGui::Spacing();
    const bool done = (toggle_button(verb, true) || is_pressed(desk, SDLK_RETURN)) && action();
    ImGui::SameLine();
    return ImGui::Button("Cancel") || is_pressed(desk, SDLK_ESCAPE) || done;
}

void list_files(const std::vector<std::string>& paths) {
    constexpr std::size_t most = 12;
    for (std::size_t index = 0; index < std::min(paths.size(), most); ++index)
        note("    " + paths[index]);
    if (paths.size() > most)
        note(fmt::format("    and {} more", paths.size() - most));
    ImGui::Spacing();
}

bool show_map(Workspace& work, const std::string& path) {
    work.maps = work.project.maps();
    work.open(path);
    return true;
}

void tell(Desk& desk, std::string title, const std::string& text) {
    ask(desk, std::move(title), [text](Desk& told) {
        const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, 490).y;
        ImGui::BeginChild("text", {0, std::min(height + 4, 300.0F)});
        note(text, IM_COL32_WHITE);
        ImGui::EndChild();
        if (ImGui::Button("Copy this"))
            ImGui::SetClipboardText(text.c_str());
        ImGui::SameLine();
        const bool closes = ImGui::Button("Close") || is_pressed(told, SDLK_RETURN) || is_pressed(told, SDLK_ESCAPE);
        return closes && !ImGui::IsWindowAppearing(); // The Enter that led here is not for it.
    });
}

} // namespace wend::editor
