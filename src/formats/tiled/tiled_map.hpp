#pragma once

#include <wend/formats/tiled/library.hpp>
#include <wend/map/map.hpp>

namespace wend::tiled {

/// Reads an orthogonal map, in XML or JSON, that is in the library's folder.
[[nodiscard]] Map read_map(Library& library, const std::string& path);

} // namespace wend::tiled
