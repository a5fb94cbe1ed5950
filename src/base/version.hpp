#pragma once

#include <string_view>

namespace wend {

/// Such as "0.1.0".
[[nodiscard]] std::string_view engine_version();

} // namespace wend
