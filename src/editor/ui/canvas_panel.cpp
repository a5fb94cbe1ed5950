#include <wend/editor/tools/gestures.hpp>
#include <wend/editor/ui/widgets.hpp>

#include <SDL.h>

namespace wend::editor {
namespace {

void caption(ImVec2 centre, const std::string& text, ImU32 colour) {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    const ImVec2 corner{std::floor(centre.x - size.x / 2), centre.y - size.y - 5};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({corner.x - 4, corner.y - 1}, {corner.x + size.x + 4, corner.y + size.y + 1},
                       IM_COL32(10, 10, 14, 200));
    list.AddText(corner, colour, text.c_str());
}

/// As in Tiled: the wheel scrolls, sideways with Shift, and zooms with Ctrl. The middle button, or Space, drags.
bool move_view(Workspace& work, Point mouse) {
    const ImGuiIO& io = ImGui::GetIO();
    constexpr double notch = 64;
    const bool is_dragged =
        ImGui::IsItemActive() && !work.gesture && (io.MouseDown[2] || io.KeysDown[SDL_SCANCODE_SPACE]);
    MapPoint by = is_dragged ? MapPoint{io.MouseDelta.x, io.MouseDelta.y} : MapPoint{};
    if (ImGui::IsItemHovered() && io.KeyCtrl && io.MouseWheel != 0)
        work.zoom_by(io.MouseWheel > 0 ? 1 : -1, mouse);
    else if (ImGui::IsItemHovered())
        by = {by.x + notch * (io.KeyShift ? io.MouseWheel : -io.MouseWheelH),
              by.y + (io.KeyShift ? 0 : notch * io.MouseWheel)};
    const Box bounds = work.map().bounds().grown(work.map().infinite ? 2048_px : 0_px);
    work.view.centre_x =
        std::clamp(work.view.centre_x - by.x / work.view.zoom, bounds.left.to_double(), bounds.right.to_double());
    work.view.centre_y =
        std::clamp(work.view.centre_y - by.y / work.view.zoom, bounds.top.to_double(), bounds.bottom.to_double());
    return is_dragged;
}

} // namespace

void canvas_panel(Desk& desk) {
    Workspace& work = desk.work;
    desk.pointer.reset();
    if (!work.area) {
        desk.list.clear();
        return note(work.why_no_area, alarm);
    }
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 corner = ImGui::GetWindowPos(), size = ImGui::GetWindowSize();
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton("map", size,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const Point mouse{static_cast<int>(io.MousePos.x - corner.x), static_cast<int>(io.MousePos.y - corner.y)};
    const bool is_panning = move_view(work, mouse);
    const Pointer pointer{work.view.to_map(mouse), io.KeyShift, io.KeyCtrl, io.MouseDown[1]};
    if (ImGui::IsItemActivated() && !is_panning)
        press(work, pointer);
    else
        drag(work, pointer);
    if (work.gesture && !ImGui::IsItemActive())
        release(work);
    if (!work.area)
        return;
    if (!is_panning && (work.gesture || ImGui::IsItemHovered()))
        desk.pointer = pointer;

    desk.map_view.draw(desk.list, work, desk.pointer, SDL_GetTicks());
    for (const auto& [at, text] : desk.map_view.labels)
        caption(vector_of(corner.x + 1.0 * at.x, corner.y + 1.0 * at.y), text, IM_COL32_WHITE);
    const ImVec2 top{corner.x + size.x / 2, corner.y + 28};
    if (work.tool == Tool::link)
        caption(top, "Click where the warp leads, in this area or any other. Esc gives up.", accent);
    else if (!work.area->why_read_only.empty())
        caption(top, work.area->why_read_only, accent);
}

void minimap_panel(Desk& desk) {
    Workspace& work = desk.work;
    ImGui::Separator();
    desk.minimap.update(work);
    if (desk.minimap.image == no_image)
        return;
    const Size picture = work.images[desk.minimap.image].size;
    const ImVec2 corner = ImGui::GetCursorScreenPos(),
                 room = vector_of(Minimap::largest.width, Minimap::largest.height);
    thumbnail(desk, desk.minimap.image, {0, 0, picture.width, picture.height}, corner, room);

    const Box bounds = work.map().bounds();
    const MapPoint centre{bounds.centre().x.to_double(), bounds.centre().y.to_double()};
    const ImVec2 middle{corner.x + room.x / 2, corner.y + room.y / 2};
    const double scale = std::min(room.x / bounds.width().to_double(), room.y / bounds.height().to_double());
    ImGui::InvisibleButton("minimap", room);
    if (ImGui::IsItemActive()) {
        work.view.centre_x = centre.x + (ImGui::GetIO().MousePos.x - middle.x) / scale;
        work.view.centre_y = centre.y + (ImGui::GetIO().MousePos.y - middle.y) / scale;
    }
    const auto place_of = [&](double x, double y) {
        return vector_of(middle.x + std::clamp((x - centre.x) * scale, -room.x / 2.0, room.x / 2.0),
                         middle.y + std::clamp((y - centre.y) * scale, -room.y / 2.0, room.y / 2.0));
    };
    const MapRect seen = work.view.visible();
    outline(place_of(seen.left, seen.top), place_of(seen.right, seen.bottom), accent, 1);
}

} // namespace wend::editor
