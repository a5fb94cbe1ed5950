#pragma once

#include <wend/editor/document/project.hpp>
#include <wend/formats/world_place.hpp>

// What refers to a map or an object, and how it is kept true.

namespace wend::editor {

/// Whether a field of that class holds an object of the same map.
using NamesObject = std::function<bool(const std::string& class_name, const std::string& field)>;

/// What is left for the maker to know, a line each.
using Notes = std::vector<std::string>;

/// A map, or one of its objects, with its flat properties.
struct Holder {
    std::optional<ObjectRef> object;
    Value::Table properties;

    [[nodiscard]] Part part(Edit& edit, const std::string& map) const;
};

[[nodiscard]] std::vector<Holder> holders_in(const Map& map);
/// Properties with the members of a class spelt out, as in "warp.map".
[[nodiscard]] Value::Table flat_properties(const Value& properties);
/// As set_property, for such a name: the member of a class is changed where it is written.
void set_flat_property(const Part& owner, const std::string& name, const Value& value, std::string_view type = {});

/// The map in which a field such as "to" names a place to arrive at; "" for any other field.
[[nodiscard]] std::string arrival_map(const std::string& map, const Value::Table& properties, const std::string& field);

/// For an owner that has moved between two files. A path that is a plain string is known by the file that it finds.
void mend_paths_of(const Project& project, const Part& owner, const Value& properties, const std::string& from,
                   const std::string& to);
/// Rewrites the paths among a map's properties and its objects', now that it is at `map_now` and `from` is at `to`.
void mend_paths(Edit& edit, const Map& map, const std::string& map_now, const std::string& from, const std::string& to);
/// The warps, pits, worlds and lines of Lua that name a map, apart from its own.
[[nodiscard]] Notes what_leads_to(Project& project, const std::string& map);

/// Where a .world file puts each map, by its list or by a pattern. The sizes are as written, and may be stale.
[[nodiscard]] std::map<std::string, WorldPlace> places_in_world(const Files& files, const std::string& world);
[[nodiscard]] std::vector<std::string> files_ending(const Project& project, std::string_view extension);
[[nodiscard]] std::string script_of(const std::string& map);

} // namespace wend::editor
