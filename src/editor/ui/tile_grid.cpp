#include <wend/editor/ui/dialogs.hpp>
#include <wend/editor/ui/widgets.hpp>

#include <cmath>

namespace wend::editor {

bool tileset_chooser(Desk& desk) {
    const Area& area = *desk.work.area;
    std::vector<std::string> names;
    for (const MapTileset& entry : std::span(area.map.tilesets).first(area.own_tilesets))
        names.push_back(entry.tileset->name);
    if (names.empty()) {
        note("This map has no tileset yet.");
        if (ImGui::Button("Add a tileset..."))
            ask_for_tileset(desk);
        return false;
    }
    desk.tileset = std::min(desk.tileset, names.size() - 1);
    ImGui::SetNextItemWidth(-96);
    desk.tileset = choice_field("tileset", names[desk.tileset], names).value_or(desk.tileset);
    ImGui::SameLine();
    if (ImGui::Button(fmt::format("{}x###zoom", desk.tile_zoom).c_str()))
        desk.tile_zoom = desk.tile_zoom % 3 + 1;
    tooltip("The palette's zoom");
    ImGui::SameLine();
    if (ImGui::Button("Add..."))
        ask_for_tileset(desk);
    return true;
}

std::optional<Stamp> tile_grid(Desk& desk, const std::function<void(int, ImVec2, float)>& decorate) {
    const Tileset& tileset = *desk.work.map().tilesets.at(desk.tileset).tileset;
    const bool is_collection = tileset.image.path.empty();
    std::vector<int> collection;
    for (auto each = tileset.tiles.begin(); is_collection && each != tileset.tiles.end(); ++each)
        collection.push_back(each->first);
    const int count = is_collection ? static_cast<int>(collection.size()) : tileset.tile_count;
    const int columns = is_collection ? 6 : std::max(tileset.columns, 1);
    const TileRange all{0, 0, columns, (count + columns - 1) / columns};
    const auto id_at = [&](TileIndex tile) {
        const int index = tile.y * columns + tile.x;
        return index >= count ? -1 : is_collection ? collection[static_cast<std::size_t>(index)] : index;
    };
    const Size tile_size = is_collection ? Size{48, 48} : tileset.tile_size;
    const ImVec2 cell = vector_of(tile_size.width * desk.tile_zoom, tile_size.height * desk.tile_zoom);

    ImGui::BeginChild(tileset.name.empty() ? "grid" : tileset.name.c_str(), {}, false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const auto corner_of = [&](int x, int y) {
        return vector_of(origin.x + 1.0 * x * cell.x, origin.y + 1.0 * y * cell.y);
    };
    const auto tile_at = [&](ImVec2 point) {
        return TileIndex{static_cast<int>(std::floor((point.x - origin.x) / cell.x)),
                         static_cast<int>(std::floor((point.y - origin.y) / cell.y))};
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::InvisibleButton("tiles", vector_of(1.0 * columns * cell.x, 1.0 * std::max(all.bottom, 1) * cell.y));
    list.AddRectFilled(origin, corner_of(all.right, all.bottom), IM_COL32(70, 74, 88, 255));
    for (const TileIndex tile :
         range_between(tile_at(list.GetClipRectMin()), tile_at(list.GetClipRectMax())).clipped(all)) {
        if (const int id = id_at(tile); id >= 0) {
            tile_thumbnail(desk, tileset, id, corner_of(tile.x, tile.y), cell);
            decorate(id, corner_of(tile.x, tile.y), cell.x / static_cast<float>(std::max(tileset.tile_size.width, 1)));
        }
    }
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_released = ImGui::IsItemDeactivated();
    const ImVec2 start = ImGui::IsItemActive() || is_released ? io.MouseClickedPos[0] : io.MousePos;
    const TileRange range = range_between(tile_at(start), tile_at(io.MousePos)).clipped(all);
    if (!range.empty() && (ImGui::IsItemHovered() || ImGui::IsItemActive()))
        outline(corner_of(range.left, range.top), corner_of(range.right, range.bottom), IM_COL32_WHITE, 1);
    std::optional<Stamp> chosen;
    if (is_released && !range.empty()) {
        chosen = Stamp{{range.width(), range.height()}};
        for (const TileIndex tile : range)
            chosen->cells.push_back({static_cast<std::uint32_t>(id_at(tile) + 1)});
    }
    ImGui::EndChild();
    return chosen;
}

} // namespace wend::editor
