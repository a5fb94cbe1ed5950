#pragma once

#include <string>

namespace wend {

struct StubsOptions {
    std::string folder; ///< "" sets up the game in this folder.
    bool markdown = false, with_private = false;
};

/// `wend stubs`. Returns the exit status, or throws an Error.
[[nodiscard]] int stubs_command(const StubsOptions& options);

} // namespace wend
