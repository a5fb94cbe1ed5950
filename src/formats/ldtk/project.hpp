#pragma once

#include <wend/base/files.hpp>
#include <wend/formats/document.hpp>
#include <wend/map/tileset.hpp>

namespace wend::ldtk {

/// A level as its project lists it.
struct Level {
    std::string name; ///< Its identifier; "World.Level" where an earlier world has one of that name.
    Node header;      ///< Without its layers, where levels have their own files.
    Node world;
};

/// One .ldtk file. Level files and images are read when they are first asked for.
class Project {
public:
    Project(const Files& game_files, const std::string& path);
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    [[nodiscard]] Node root() const { return Node(document); }
    /// Never empty.
    [[nodiscard]] const std::vector<Level>& levels() const { return all_levels; }
    /// The first for "". Throws an Error that suggests the nearest name.
    [[nodiscard]] const Level& level_named(std::string_view name) const;
    /// Null where there is none.
    [[nodiscard]] const Level* level_with_iid(const std::string& iid) const;
    /// Such as "maps/world.ldtk#Cave".
    [[nodiscard]] std::string path_of(const Level& level) const { return document.file + '#' + level.name; }
    /// The level with its layers and fields.
    [[nodiscard]] Node contents_of(const Level& level);

    /// The layer, entity, tileset or enum that a uid refers to. `kind` is its list among the project's `defs`.
    [[nodiscard]] Node definition(std::string_view kind, const Node& uid) const;
    /// The image that a path in the project names. None for a null path, which LDtk's built-in icons have.
    [[nodiscard]] ImageSource image(const Node& relative_path);

private:
    const Files& files;
    Document document;
    std::vector<Level> all_levels;
    std::map<std::string, std::size_t, std::less<>> by_name, by_iid;
    std::map<std::pair<std::string_view, std::int64_t>, Node> definitions;
    std::map<std::string, Document> level_files;
    std::map<std::string, Size> image_sizes;
};

} // namespace wend::ldtk
