#include <wend/editor/edits/references.hpp>

#include <wend/base/path.hpp>
#include <wend/editor/document/lua_text.hpp>
#include <wend/editor/document/tiled_parts.hpp>
#include <wend/editor/edits/object_edits.hpp>
#include <wend/formats/map_reader.hpp>
#include <wend/formats/neighbours.hpp>

namespace wend::editor {
namespace {

/// "" for what is no relative path.
std::string path_meant(const std::string& map, const Value& value) {
    return value.is_string() && value != Value("") && !native_path(value.as_string()).is_absolute()
               ? path_beside(map, value.as_string())
               : "";
}

} // namespace

Part Holder::part(Edit& edit, const std::string& map) const {
    return object ? object_part(edit, map, *object) : edit.root(map);
}

std::vector<Holder> holders_in(const Map& map) {
    std::vector<Holder> all{{std::nullopt, flat_properties(map.properties)}};
    for (const ObjectRef each : objects_of(map))
        all.push_back({each, flat_properties(each.in(map).properties)});
    return all;
}

Value::Table flat_properties(const Value& properties) {
    Value::Table flat;
    for (const auto& [name, value] : properties.as_table()) {
        if (!value.is_table()) {
            flat[name] = value;
            continue;
        }
        for (const auto& [key, inner] : flat_properties(value))
            flat[fmt::format("{}.{}", name, key)] = inner;
    }
    return flat;
}

void set_flat_property(const Part& owner, const std::string& name, const Value& value, std::string_view type) {
    const std::vector<Part> all = owner.list("properties");
    const auto called = [&](const std::string& wanted) {
        return std::find_if(all.begin(), all.end(), [&](const Part& each) { return each.text("name") == wanted; });
    };
    const std::size_t dot = name.find('.');
    const auto outer = called(name.substr(0, dot));
    if (called(name) != all.end() || outer == all.end() || outer->text("type") != "class")
        return set_property(owner, name, value, type);
    const std::string member = name.substr(dot + 1);
    if (!owner.is_json())
        set_flat_property(*outer, member, value, type);
    else if (member.find('.') == std::string::npos)
        outer->ensure_child("value").set(member, value);
    else
        set_property(owner, name, value, type);
}

std::string arrival_map(const std::string& map, const Value::Table& properties, const std::string& field) {
    const Value all = properties;
    if (field == "pits_lead_at")
        return path_meant(map, all["pits_lead_to"]);
    if (field != "to" && field != "warp.to")
        return "";
    const std::string other = path_meant(map, all["warp.map"].or_else(all["map"]));
    return other.empty() ? map : other;
}

void mend_paths_of(const Project& project, const Part& owner, const Value& properties, const std::string& from,
                   const std::string& to) {
    for (const auto& [field, value] : flat_properties(properties)) {
        const std::string target = path_meant(from, value);
        if (!extension_of(target).empty() && project.exists(file_of_map(target)))
            set_flat_property(owner, field, relative_path(to, target), "file");
    }
}

void mend_paths(Edit& edit, const Map& map, const std::string& map_now, const std::string& from,
                const std::string& to) {
    for (const Holder& holder : holders_in(map)) {
        if (folder_of(map.path) != folder_of(map_now) && !holder.properties.empty())
            mend_paths_of(edit.project, holder.part(edit, map_now), holder.properties, map.path, map_now);
        for (const auto& [field, value] : holder.properties) {
            if (path_meant(map.path, value) == from)
                set_flat_property(holder.part(edit, map_now), field, relative_path(map_now, to), "file");
        }
    }
}

Notes what_leads_to(Project& project, const std::string& map) {
    Notes found;
    for (const std::string& other : project.maps()) {
        try {
            const auto area = project.area(other);
            for (const Holder& holder : other == map ? std::vector<Holder>{} : holders_in(area->map)) {
                const MapObject object = holder.object ? holder.object->in(area->map) : MapObject{};
                for (const auto& [field, value] : holder.properties) {
                    if (path_meant(other, value) == map)
                        found.push_back(holder.object
                                            ? fmt::format("{}: {} {}", other, object.class_name,
                                                          object.name.empty() ? std::to_string(object.id) : object.name)
                                            : fmt::format("{}: {}", other, field));
                }
            }
        } catch (const Error&) {
            found.push_back(other + " may: it cannot be read");
        }
    }
    for (const std::string& path : files_ending(project, ".lua")) {
        const std::string text = path == script_of(map) ? "" : project.text(path);
        for (const LuaToken& token : lua_tokens(text)) {
            if (token.quoted() == map)
                found.push_back(fmt::format("{}:{}", path, token.line));
        }
    }
    for (const std::string& world : files_ending(project, ".world")) {
        if (places_in_world(project.files(), world).contains(map))
            found.push_back(world);
    }
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::map<std::string, WorldPlace> places_in_world(const Files& files, const std::string& world) {
    Log unheard; // A world that cannot be read has no maps, and the check says why.
    WorldCache cache;
    std::ignore = neighbours_of(files, unheard, Map{.path = world}, cache);
    std::map<std::string, WorldPlace> places;
    for (const std::vector<WorldEntry>& entries : cache[folder_of(world)]) {
        for (const WorldEntry& entry : entries) {
            if (entry.written_at.file == world)
                places.emplace(entry.map, entry.place);
        }
    }
    return places;
}

std::vector<std::string> files_ending(const Project& project, std::string_view extension) {
    std::vector<std::string> paths = project.files().list("");
    std::erase_if(paths,
                  [&](const std::string& path) { return extension_of(path) != extension || !project.exists(path); });
    return paths;
}

std::string script_of(const std::string& map) {
    return without_extension(map) + ".lua";
}

} // namespace wend::editor
