#pragma once

#include <string>

// Two names in one folder are the same file on a system where these give the same. A name must be UTF-8.

namespace wend::shipping {

/// Without letter case.
[[nodiscard]] std::string name_on_windows(const std::string& name);

/// Without letter case, and with each accent apart from its letter.
[[nodiscard]] std::string name_on_macos(const std::string& name);

} // namespace wend::shipping
