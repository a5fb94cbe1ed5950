#include <wend/editor/ui/dialogs.hpp>
#include <wend/editor/ui/widgets.hpp>
#include <wend/formats/map_reader.hpp>

namespace wend::editor {

void project_panel(Desk& desk) {
    Workspace& work = desk.work;
    heading("Areas");
    ImGui::SameLine(ImGui::GetWindowWidth() - 68);
    if (ImGui::Button("New..."))
        ask_for_new_map(desk);
    std::map<std::string, std::vector<std::string>> levels;
    for (const std::string& map : work.maps)
        levels[level_of(map)].push_back(map);
    const std::vector<std::string> unsaved = work.project.unsaved();
    ImGui::BeginChild("areas");
    for (const auto& [level, maps] : levels) {
        const bool is_current = level == level_of(work.map_path);
        // The top folder's name is empty, which ImGui refuses as an id.
        if (!ImGui::TreeNodeEx((level + '/').c_str(), is_current ? ImGuiTreeNodeFlags_DefaultOpen : 0, "%s",
                               level.empty() ? "." : level.c_str()))
            continue;
        for (const std::string& map : maps) {
            const bool is_unsaved = std::count(unsaved.begin(), unsaved.end(), map) > 0;
            const std::string name = map.substr(map.find_last_of("/#") + 1);
            if (ImGui::Selectable(fmt::format("  {}{}###{}", name, is_unsaved ? " *" : "", map).c_str(),
                                  map == work.map_path))
                work.open(map);
        }
        ImGui::TreePop();
    }
    ImGui::EndChild();
}

} // namespace wend::editor
