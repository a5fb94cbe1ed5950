#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wend::editor {

/// Cells as Tiled's base64, after "zlib", "gzip", "zstd" or no compression.
[[nodiscard]] std::string pack_cells(const std::vector<std::uint32_t>& cells, std::string_view compression);

/// With Zstandard.
[[nodiscard]] std::string squeeze(std::string_view bytes);
/// Only for what `squeeze` made.
[[nodiscard]] std::string unsqueeze(std::string_view packed);

} // namespace wend::editor
