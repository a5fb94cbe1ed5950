#include <wend/base/path.hpp>
#include <wend/editor/edits/layer_edits.hpp>
#include <wend/editor/ui/widgets.hpp>
#include <wend/formats/map_reader.hpp>

namespace wend::editor {
namespace {

/// Objects are known by their layer's index, so no selection or errand survives a change of the order.
void rearrange(Workspace& work, const char* label, const std::function<std::size_t(Edit&)>& action) {
    work.change(label, [&](Edit& edit) { work.layer = action(edit); });
    work.selected.clear();
    if (work.errand)
        work.choose(Tool::select_objects);
}

void buttons(Workspace& work) {
    const std::string map = work.map_path;
    const std::size_t count = work.map().layers.size();
    const auto button = [&](const char* text, const char* label, bool needs_layer,
                            const std::function<std::size_t(Edit&)>& action) {
        if (ImGui::Button(text) && (count > 0 || !needs_layer))
            rearrange(work, label, action);
        tooltip(label);
        ImGui::SameLine(0, 2);
    };
    button("+Tiles", "Add a tile layer", false,
           [&](Edit& edit) { return add_layer(edit, map, LayerKind::tiles, fmt::format("tiles {}", count + 1)); });
    button("+Obj", "Add an object layer", false,
           [&](Edit& edit) { return add_layer(edit, map, LayerKind::objects, fmt::format("objects {}", count + 1)); });
    button("Up", "Raise the layer", true, [&](Edit& edit) { return move_layer(edit, map, work.layer, true); });
    button("Dn", "Lower the layer", true, [&](Edit& edit) { return move_layer(edit, map, work.layer, false); });
    button("Del", "Remove the layer", true, [&](Edit& edit) {
        remove_layer(edit, map, work.layer);
        return work.layer;
    });
    ImGui::NewLine();
}

void row(Workspace& work, const Area& area, std::size_t index) {
    const Layer& layer = area.map.layers[index];
    const auto flag = [&](const char* key, bool value, const char* label) {
        if (ImGui::Checkbox(fmt::format("##{}", key).c_str(), &value))
            work.change(label, [&](Edit& edit) { layer_part(edit, work.map_path, index).set(key, value); });
        tooltip(label);
        ImGui::SameLine(0, 3);
    };
    flag("visible", layer.visible, "Show or hide");
    flag("locked", area.locked[index], "Lock or unlock");
    std::string text =
        layer.groups.empty() ? layer.name : fmt::format("{}/{}", fmt::join(layer.groups, "/"), layer.name);
    if (layer.properties["above"] == Value(true))
        text += "  (above)";
    if (const Value& floor = layer.properties["floor"]; !floor.is_nil())
        text += fmt::format("  (floor {})", floor.describe());
    ImGui::PushStyleColor(ImGuiCol_Text, layer.kind == LayerKind::tiles ? ImGui::GetColorU32(ImGuiCol_Text)
                                                                        : IM_COL32(150, 215, 255, 255));
    if (ImGui::Selectable((' ' + text + "###name").c_str(), index == work.layer)) {
        work.layer = index;
        work.selected.clear();
        if (layer.kind == LayerKind::objects && works_on_tiles(work.tool))
            work.choose(Tool::select_objects);
        else if (layer.kind == LayerKind::tiles && !works_on_tiles(work.tool))
            work.choose(Tool::brush);
    }
    ImGui::PopStyleColor();
}

/// An LDtk layer becomes several, for its IntGrid values and for tiles that lie on one another. The lowest stands for
/// them all.
bool is_over_its_namesake(const Map& map, std::size_t index) {
    return extension_of(file_of_map(map.path)) == ".ldtk" && index > 0 &&
           map.layers[index - 1].name == map.layers[index].name;
}

} // namespace

void layer_panel(Desk& desk) {
    heading("Layers");
    buttons(desk.work);
    const auto area = desk.work.area;
    ImGui::BeginChild("layers");
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {1, 1});
    for (std::size_t index = area->map.layers.size(); index-- > 0;) {
        if (is_over_its_namesake(area->map, index))
            continue;
        ImGui::PushID(static_cast<int>(index));
        row(desk.work, *area, index);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace wend::editor
