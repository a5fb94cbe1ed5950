#pragma once

#include <string>

namespace wend {

struct EditOptions {
    std::string game; ///< A game's folder or a map.
    std::string scenario;
};

/// `wend edit`. Returns the exit status, or throws an Error.
int edit_command(const EditOptions& options);

} // namespace wend
