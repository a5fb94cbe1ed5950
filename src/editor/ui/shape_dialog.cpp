#include <wend/editor/ui/dialogs.hpp>

#include <wend/editor/edits/tileset_edits.hpp>
#include <wend/editor/ui/form.hpp>

#include <cmath>

namespace wend::editor {
namespace {

/// Draws collision shapes over the first of some tiles, and gives them to all.
struct ShapeForm {
    std::shared_ptr<const Tileset> tileset;
    std::vector<int> tiles;
    std::vector<MapObject> drawn;
    std::vector<MapPoint> points; ///< Of a polygon that is not closed yet.

    void close_polygon() {
        if (points.size() > 2)
            drawn.push_back({.shape = ShapeKind::polygon, .points = points});
        points.clear();
    }

    void canvas(Desk& desk) {
        const Rect source = tileset->picture(tiles[0]).source;
        const double scale = 320.0 / std::max({source.width, source.height, 1});
        constexpr float border = 12;
        const ImVec2 size = vector_of(source.width * scale, source.height * scale);
        ImGui::InvisibleButton("tile", {ImGui::GetContentRegionAvail().x, size.y + 2 * border});
        const ImVec2 corner{ImGui::GetItemRectMin().x + (ImGui::GetItemRectSize().x - size.x) / 2,
                            ImGui::GetItemRectMin().y + border};
        const auto pixel_at = [&](ImVec2 at) {
            return MapPoint{std::clamp<double>(std::round((at.x - corner.x) / scale), 0, source.width),
                            std::clamp<double>(std::round((at.y - corner.y) / scale), 0, source.height)};
        };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const auto trace = [&](const std::vector<MapPoint>& line, ImU32 colour, ImDrawFlags flags) {
            std::vector<ImVec2> shown;
            for (const MapPoint point : line) {
                const ImVec2 at = shown.emplace_back(vector_of(corner.x + point.x * scale, corner.y + point.y * scale));
                list.AddRectFilled({at.x - 4, at.y - 4}, {at.x + 4, at.y + 4}, colour);
            }
            list.AddPolyline(shown.data(), static_cast<int>(shown.size()), colour, flags, 2);
        };
        list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, IM_COL32(70, 74, 88, 255));
        tile_thumbnail(desk, *tileset, tiles[0], corner, size);
        for (const MapObject& shape : drawn)
            trace(shape.outline(), IM_COL32(255, 60, 60, 255), ImDrawFlags_Closed);

        const MapPoint from = pixel_at(ImGui::GetIO().MouseClickedPos[0]), to = pixel_at(ImGui::GetIO().MousePos);
        const MapObject box{.x = std::min(from.x, to.x),
                            .y = std::min(from.y, to.y),
                            .width = std::abs(to.x - from.x),
                            .height = std::abs(to.y - from.y)};
        const bool is_box = points.empty() && box.width > 0 && box.height > 0;
        std::vector<MapPoint> line = points;
        if (ImGui::IsItemHovered())
            line.push_back(to);
        if (ImGui::IsItemActive() && is_box)
            trace(box.outline(), accent, ImDrawFlags_Closed);
        else
            trace(line, accent, 0);
        if (!ImGui::IsItemDeactivated())
            return;
        if (is_box)
            drawn.push_back(box);
        else if (!points.empty() && (to == points.front() || to == points.back()))
            close_polygon();
        else
            points.push_back(to);
    }

    bool operator()(Desk& desk) {
        canvas(desk);
        note("Drag out a box, or click each corner of a polygon and then the first again.");
        if (ImGui::Button("Remove the last")) {
            if (points.empty() && !drawn.empty())
                drawn.pop_back();
            points.clear();
        }
        return confirm(desk, "Apply", [&] {
            close_polygon();
            return desk.work.change("Draw collision", [&](Edit& edit) {
                for (const int id : tiles)
                    set_shapes(edit, {desk.work.map_path, desk.tileset, id}, drawn);
            });
        });
    }
};

} // namespace

void ask_for_shapes(Desk& desk, const std::vector<int>& tiles) {
    const std::shared_ptr<const Tileset> tileset = desk.work.map().tilesets.at(desk.tileset).tileset;
    const Tile* first = tileset->tile(tiles.at(0));
    ask(desk, "Collision shapes",
        ShapeForm{tileset, tiles, first != nullptr ? first->shapes : std::vector<MapObject>{}});
}

} // namespace wend::editor
