#pragma once

#include <string>

namespace wend {

/// `wend edit`, for a game's folder or a map. Returns the exit status, or throws an Error.
int edit_command(const std::string& path);

} // namespace wend
