#pragma once

#include <wend/formats/document.hpp>

namespace wend::tiled {

/// The cells in a layer's or a chunk's `data`, in the layer's encoding. Throws an Error unless there are exactly
/// `count`, and never inflates more than that.
[[nodiscard]] std::vector<std::uint32_t> decode_cells(const Node& layer, const Node& data, std::size_t count);

} // namespace wend::tiled
