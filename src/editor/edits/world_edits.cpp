#include <wend/editor/edits/world_edits.hpp>

#include <wend/base/path.hpp>
#include <wend/editor/document/tiled_parts.hpp>

namespace wend::editor {
namespace {

std::optional<WorldPlace> place_if_named(Files files, const std::string& world, const std::string& map) {
    files.overlay(map, "");
    const std::map<std::string, WorldPlace> places = places_in_world(files, world);
    return places.contains(map) ? std::optional(places.at(map)) : std::nullopt;
}

std::vector<Part> listings_of(Edit& edit, const std::string& world, const std::string& map) {
    std::vector<Part> entries = edit.root(world).list("maps");
    std::erase_if(entries, [&](const Part& entry) { return path_beside(world, entry.text("fileName")) != map; });
    return entries;
}

void list_map(Edit& edit, const std::string& world, const std::string& map, const WorldPlace& place) {
    const std::vector<Part> listed = listings_of(edit, world, map);
    const Part entry = listed.empty() ? edit.root(world).add("maps") : listed.front();
    if (listed.empty())
        entry.set("fileName", relative_path(world, map));
    entry.set_all({{"x", place.x}, {"y", place.y}, {"width", place.width}, {"height", place.height}});
}

} // namespace

std::string world_for(const Project& project, const std::string& map) {
    const std::string folder = folder_of(map);
    std::string beside = path_beside(map, (folder.empty() ? "maps" : folder.substr(folder.rfind('/') + 1)) + ".world");
    for (const std::string& world : files_ending(project, ".world")) {
        if (places_in_world(project.files(), world).contains(map))
            return world;
        if (folder_of(world) == folder)
            beside = world;
    }
    return beside;
}

void place_in_world(Edit& edit, const std::string& world, const std::string& map, MapPoint corner) {
    if (!edit.project.exists(world))
        edit.write(world, "{\n \"type\":\"world\",\n \"maps\":[]\n}\n");
    if (listings_of(edit, world, map).empty() && places_in_world(edit.project.files(), world).contains(map))
        fail_at({map}, "a pattern places it by its name, so rename it to move it");
    const Box bounds = edit.project.area(map)->map.bounds();
    list_map(edit, world, map, {corner.x, corner.y, bounds.width().to_double(), bounds.height().to_double()});
}

bool unlist_map(Edit& edit, const std::string& world, const std::string& map) {
    const std::vector<Part> listed = listings_of(edit, world, map);
    for (const Part& entry : listed)
        edit.root(world).remove("maps", entry);
    return !listed.empty();
}

void mend_world(Edit& edit, const std::string& world, const std::string& from, const std::string& to, Notes& notes) {
    const std::vector<Part> listed = listings_of(edit, world, from);
    for (const Part& entry : listed)
        entry.set("fileName", relative_path(world, to));
    const std::optional<WorldPlace> before = place_if_named(edit.project.files(), world, from),
                                    after = place_if_named(edit.project.files(), world, to);
    if (after && (!before || before->x != after->x || before->y != after->y))
        notes.push_back(fmt::format("{} places the new name at {}, {}", world, after->x, after->y));
    if (before && !after && listed.empty())
        list_map(edit, world, to, *before);
    if (before && !is_inside(relative_path(world, to)))
        notes.push_back(world + " joins only the maps in its own folder, or below it");
}

} // namespace wend::editor
