#pragma once

#include <wend/base/files.hpp>

namespace wend::tiled {

/// Whether a map holds rules for Tiled's automapping, and is no place to play in: it has both input and output layers.
[[nodiscard]] bool is_rule_map(const Files& files, const std::string& path);

} // namespace wend::tiled
