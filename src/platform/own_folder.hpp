#pragma once

#include <filesystem>

namespace wend {

/// The folder that holds this program, through any link. Empty where the system cannot tell.
[[nodiscard]] std::filesystem::path own_folder();

} // namespace wend
