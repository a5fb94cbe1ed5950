#include <wend/formats/map_reader.hpp>

#include <wend/base/path.hpp>
#include <wend/formats/ldtk/ldtk_level.hpp>
#include <wend/formats/tiled/automapping.hpp>
#include <wend/formats/tiled/tiled_map.hpp>

namespace wend {
namespace {

bool is_ldtk(std::string_view map_path) {
    return extension_of(file_of_map(map_path)) == ".ldtk";
}

/// Goes by its keys and does not parse it, so that a broken map is still a map.
bool looks_like_tiled_map(std::string_view json) {
    const auto has = [json](std::string_view word) { return json.find(word) != std::string_view::npos; };
    return has("\"layers\"") && (has("\"tilewidth\"") || has("\"tilelayer\""));
}

void add_levels(std::vector<std::string>& maps, const Files& files, const std::string& path) {
    try {
        const ldtk::Project project(files, path);
        for (const ldtk::Level& level : project.levels())
            maps.push_back(project.path_of(level));
    } catch (const Error&) {
        maps.push_back(path);
    }
}

/// LDtk keeps the backups of maps/world.ldtk in maps/world/backups.
bool is_ldtk_backup(const Files& files, const std::string& path) {
    const std::size_t at = path.find("/backups/");
    return at != std::string::npos && files.exists(path.substr(0, at) + ".ldtk");
}

} // namespace

struct MapReader::Cache {
    const Files& files;
    Log& log;
    std::map<std::string, tiled::Library> tiled_by_folder;
    std::map<std::string, ldtk::Project> ldtk_by_file;
};

MapReader::MapReader(const Files& files, Log& log) : cache(new Cache{files, log}) {}
MapReader::MapReader(MapReader&&) noexcept = default;
MapReader& MapReader::operator=(MapReader&&) noexcept = default;
MapReader::~MapReader() = default;

Map MapReader::read(std::string_view path) {
    const std::string normal = normal_path(path);
    if (is_ldtk(normal)) {
        const std::string file = file_of_map(normal);
        ldtk::Project& project = cache->ldtk_by_file.try_emplace(file, cache->files, file).first->second;
        const std::string name = normal.substr(std::min(file.size() + 1, normal.size()));
        return ldtk::read_level(project, project.level_named(name), cache->log);
    }
    const std::string folder = folder_of(normal);
    return tiled::read_map(cache->tiled_by_folder.try_emplace(folder, cache->files, cache->log, folder).first->second,
                           normal);
}

bool is_map_path(std::string_view path) {
    const std::string extension = extension_of(path);
    return extension == ".tmx" || extension == ".tmj" || extension == ".json" || is_ldtk(path);
}

std::string file_of_map(std::string_view map_path) {
    const std::string_view file = map_path.substr(0, map_path.rfind('#'));
    return std::string(extension_of(file) == ".ldtk" ? file : map_path);
}

std::string level_of(std::string_view map_path) {
    const std::string normal = normal_path(map_path);
    return is_ldtk(normal) ? file_of_map(normal) : folder_of(normal);
}

std::vector<std::string> list_maps(const Files& files) {
    std::vector<std::string> maps;
    for (const std::string& path : files.list("")) {
        if (is_ldtk_backup(files, path))
            continue;
        if (is_ldtk(path))
            add_levels(maps, files, path);
        else if (is_map_path(path) && (extension_of(path) != ".json" || looks_like_tiled_map(files.read(path))) &&
                 !tiled::is_rule_map(files, path))
            maps.push_back(path);
    }
    return maps;
}

} // namespace wend
