#pragma once

#include <wend/base/value.hpp>

namespace wend {

/// A save's tree in version 1 of the format, as version 2 has it. Throws an Error where it is damaged.
[[nodiscard]] Value from_save_version_1(Value root);

} // namespace wend
