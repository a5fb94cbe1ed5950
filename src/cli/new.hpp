#pragma once

#include <string>

namespace wend {

/// `wend new`. Returns the exit status, or throws an Error.
int new_command(const std::string& folder);

} // namespace wend
