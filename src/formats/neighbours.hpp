#pragma once

#include <wend/base/files.hpp>
#include <wend/base/log.hpp>
#include <wend/formats/world_place.hpp>

namespace wend {

/// A map in a Tiled .world file.
struct WorldEntry {
    std::string map;
    WorldPlace place; ///< With the size that the world gives, if any, until it is measured.
    Place written_at;
    bool is_measured = false; ///< The map itself has been asked for its size.
};

/// The worlds that have been read, by their folder. It is stale once files have changed.
using WorldCache = std::map<std::string, std::vector<std::vector<WorldEntry>>>;

/// The maps that touch or overlap this one, corners included: in its LDtk project, or in any Tiled .world file in its
/// folder or a folder above. A world that cannot be read is logged as an error, and joins nothing.
[[nodiscard]] std::vector<Neighbour> neighbours_of(const Files& files, Log& log, const Map& map);
/// The same, for many maps: each folder is listed once, and each world read once.
[[nodiscard]] std::vector<Neighbour> neighbours_of(const Files& files, Log& log, const Map& map, WorldCache& cache);

} // namespace wend
