#pragma once

#include <wend/base/files.hpp>
#include <wend/base/log.hpp>
#include <wend/map/map.hpp>

#include <memory>

namespace wend {

/// Reads maps of any format. It reads each tileset, template and project once and keeps it, so use one reader for a
/// level, and a new one after files have changed. The maps may outlive it; the files and the log must.
class MapReader {
public:
    MapReader(const Files& files, Log& log);
    MapReader(MapReader&&) noexcept;
    MapReader& operator=(MapReader&&) noexcept;
    ~MapReader();

    /// A Tiled map, or an LDtk level such as "maps/world.ldtk#Cave"; without a name, the project's first level.
    /// Throws an Error for the first fault, and logs a warning for each feature that is not honoured.
    [[nodiscard]] Map read(std::string_view path);

private:
    struct Cache;
    std::unique_ptr<Cache> cache;
};

/// Whether a path is named like an area: .tmx, .tmj, .json, or .ldtk with or without a level.
[[nodiscard]] bool is_map_path(std::string_view path);

/// The file that holds an area: its path without any "#Level".
[[nodiscard]] std::string file_of_map(std::string_view map_path);

/// The level that an area belongs to: its folder, or its LDtk project.
[[nodiscard]] std::string level_of(std::string_view map_path);

/// Every area in a game. An LDtk project that cannot be read is listed by its file, so that reading it says why.
[[nodiscard]] std::vector<std::string> list_maps(const Files& files);

} // namespace wend
