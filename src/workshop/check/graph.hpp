#pragma once

#include <wend/workshop/check/check.hpp>

namespace wend {

/// An SVG picture of areas and the ways between them. Each level is a band, and each column is one step further from
/// the start.
[[nodiscard]] std::string draw_area_graph(const std::vector<AreaNode>& areas);

} // namespace wend
