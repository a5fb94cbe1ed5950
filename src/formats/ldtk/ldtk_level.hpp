#pragma once

#include <wend/base/log.hpp>
#include <wend/formats/ldtk/project.hpp>
#include <wend/map/map.hpp>

namespace wend::ldtk {

/// One of a project's levels, as a map. A layer of LDtk's may become several, which all have its name.
[[nodiscard]] Map read_level(Project& project, const Level& level, Log& log);

} // namespace wend::ldtk
