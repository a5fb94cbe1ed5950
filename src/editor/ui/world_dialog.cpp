#include <wend/editor/ui/dialogs.hpp>

#include <wend/base/path.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/editor/edits/world_edits.hpp>
#include <wend/editor/ui/form.hpp>
#include <wend/platform/picture.hpp>

#include <SDL.h>

#include <cmath>
#include <set>

namespace wend::editor {
namespace {

/// Its tiles, at most 512 pixels a side. A huge map is left blank, since drawing it all would take seconds.
void draw_small(Workspace& work, const Map& map, ImageId into) {
    const Box bounds = map.bounds();
    const double width = bounds.width().to_double(), height = bounds.height().to_double();
    const double zoom = std::min(1.0, 512 / std::max({width, height, 1.0}));
    const Size size{std::max(static_cast<int>(width * zoom), 1), std::max(static_cast<int>(height * zoom), 1)};
    DrawList list;
    list.fill({0, 0, size.width, size.height}, map.background.value_or(Color{12, 12, 16}));
    Images images;
    std::vector<Figure> none;
    if (std::int64_t{map.extent.width()} * map.extent.height() <= 250'000)
        AreaDrawing(map, images)
            .draw(list, {bounds.centre().x.to_double(), bounds.centre().y.to_double(), zoom, size}, 0, none,
                  {.parallax = false});
    const Picture picture = draw_picture(list, images, size, work.project.files(), work.log);
    work.images.reset(into, size);
    std::copy(picture.pixels.begin(), picture.pixels.end(), work.images.edit(into).begin());
}

class WorldView {
public:
    explicit WorldView(std::string path) : world(std::move(path)) {}

    bool operator()(Desk& desk) {
        Workspace& work = desk.work;
        if (std::count(desk.screen.keys.begin(), desk.screen.keys.end(), KeyPress{'z', true}) > 0)
            work.undo();
        if (std::exchange(revision, work.project.revision()) != work.project.revision())
            read(work);
        add_row(work);
        ImGui::SameLine();
        const bool closes = ImGui::Button("Close") || is_pressed(desk, SDLK_ESCAPE);
        ImGui::SameLine();
        if (work.notice.is_error)
            note(work.notice.text, alarm);
        else
            note("Maps that touch are joined. Drag to move, double-click to open, right-click to take out.");
        return lay_out_maps(desk) || closes;
    }

private:
    void read(Workspace& work) {
        places = places_in_world(work.project.files(), world);
        std::erase_if(places, [&](const auto& entry) { return !work.project.exists(entry.first); });
        whole = {};
        for (auto& entry : places) {
            WorldPlace& place = entry.second;
            work.attempt([&] {
                const Box bounds = work.project.area(entry.first)->map.bounds();
                place = {place.x, place.y, bounds.width().to_double(), bounds.height().to_double()};
            });
            const MapRect old = whole.value_or(MapRect{place.x, place.y, place.x, place.y});
            whole = {std::min(old.left, place.x), std::min(old.top, place.y),
                     std::max(old.right, place.x + place.width), std::max(old.bottom, place.y + place.height)};
        }
    }

    void add_row(Workspace& work) const {
        std::vector<std::string> others = work.maps;
        std::erase_if(others, [&](const std::string& map) {
            return places.contains(map) || !is_inside(relative_path(world, map)) || map.find('#') != std::string::npos;
        });
        ImGui::SetNextItemWidth(240);
        if (const auto chosen = choice_field("add", "Add a map", others)) {
            const MapPoint corner = whole ? MapPoint{whole->right, whole->top} : MapPoint{};
            work.change("Add to world", [&](Edit& edit) { place_in_world(edit, world, others[*chosen], corner); });
        }
    }

    /// Where the drag has taken a map: by whole tiles, or to an edge that is near.
    [[nodiscard]] WorldPlace moved(const std::string& map, Size tile, double scale) const {
        WorldPlace place = places.at(map);
        const ImVec2 by = ImGui::GetMouseDragDelta();
        const auto slide = [&](double WorldPlace::*start, double WorldPlace::*length, double pixels, int step) {
            const double free = place.*start + pixels / scale;
            place.*start += std::round(pixels / scale / step) * step;
            for (const auto& [name, other] : places) {
                for (const double edge : {other.*start, other.*start + other.*length, other.*start - place.*length}) {
                    if (name != map && pixels != 0 && std::abs(edge - free) * scale < 10)
                        place.*start = edge;
                }
            }
        };
        slide(&WorldPlace::x, &WorldPlace::width, by.x, tile.width);
        slide(&WorldPlace::y, &WorldPlace::height, by.y, tile.height);
        return place;
    }

    void show_picture(Desk& desk, const std::string& map, ImVec2 corner, ImVec2 size) {
        Workspace& work = desk.work;
        ImageId& image = desk.map_pictures[map];
        if (image == no_image)
            image = work.images.make({1, 1});
        if (drawn.insert(map).second)
            work.attempt([&] { draw_small(work, work.project.area(map)->map, image); });
        thumbnail(desk, image, {0, 0, work.images[image].size.width, work.images[image].size.height}, corner, size);
        const ImVec2 end{corner.x + size.x, corner.y + size.y};
        outline(corner, end, map == work.map_path ? accent : IM_COL32(10, 10, 14, 255), map == work.map_path ? 2 : 1);
        const std::string name = without_extension(map.substr(map.rfind('/') + 1));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect(corner, end, true);
        list.AddRectFilled(corner, {corner.x + ImGui::CalcTextSize(name.c_str()).x + 12, corner.y + 21},
                           IM_COL32(10, 10, 14, 200));
        list.AddText({corner.x + 6, corner.y + 3}, IM_COL32_WHITE, name.c_str());
        list.PopClipRect();
    }

    /// True once one has been opened.
    bool lay_out_maps(Desk& desk) {
        Workspace& work = desk.work;
        if (!whole) {
            note("No maps are laid out here yet. Add two or more.");
            return false;
        }
        const ImVec2 origin = ImGui::GetCursorScreenPos(), room = ImGui::GetContentRegionAvail();
        const double scale = std::min({0.7 * room.x / std::max(whole->right - whole->left, 1.0),
                                       0.7 * room.y / std::max(whole->bottom - whole->top, 1.0), 0.6});
        const auto corner_of = [&](const WorldPlace& place) {
            return vector_of(std::round(origin.x + room.x / 2 + (place.x - (whole->left + whole->right) / 2) * scale),
                             std::round(origin.y + room.y / 2 + (place.y - (whole->top + whole->bottom) / 2) * scale));
        };
        for (const auto& entry : places) {
            const std::string& map = entry.first;
            WorldPlace place = entry.second;
            const ImVec2 size = vector_of(std::max(place.width * scale, 4.0), std::max(place.height * scale, 4.0));
            ImGui::SetCursorScreenPos(corner_of(place));
            ImGui::InvisibleButton(map.c_str(), size);
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
                return show_map(work, map);
            if (ImGui::IsItemActive() || ImGui::IsItemDeactivated())
                work.attempt([&] { place = moved(map, work.project.area(map)->map.tile_size, scale); });
            if (ImGui::IsItemDeactivated() && (place.x != entry.second.x || place.y != entry.second.y))
                work.change("Move in world", [&](Edit& edit) { place_in_world(edit, world, map, {place.x, place.y}); });
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
                work.change("Take out of world", [&](Edit& edit) {
                    if (!unlist_map(edit, world, map))
                        fail_at({map}, "a pattern places it by its name, so rename it to take it out");
                });
            show_picture(desk, map, corner_of(place), size);
        }
        return false;
    }

    std::string world;
    std::optional<std::uint64_t> revision;
    std::map<std::string, WorldPlace> places;
    std::optional<MapRect> whole;
    std::set<std::string> drawn;
};

} // namespace

void show_world(Desk& desk) {
    if (desk.work.map_path.find('#') != std::string::npos)
        fail("an LDtk project's levels are laid out in LDtk");
    const std::string world = world_for(desk.work.project, desk.work.map_path);
    desk.work.say("");
    desk.dialogs.push_back({world, WorldView(world), true});
}

} // namespace wend::editor
