#pragma once

#include <wend/base/files.hpp>
#include <wend/base/log.hpp>
#include <wend/map/map.hpp>

namespace wend {

/// The maps that touch or overlap this one, corners included: in its LDtk project, or in any Tiled .world file in its
/// folder or a folder above. A world that cannot be read is logged as an error, and joins nothing.
[[nodiscard]] std::vector<Neighbour> neighbours_of(const Files& files, Log& log, const Map& map);

} // namespace wend
