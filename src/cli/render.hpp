#pragma once

#include <string>

namespace wend {

struct RenderOptions {
    std::string map;
    std::string output;
    std::string level; ///< Of an LDtk project; "" for its first.
    bool no_objects = false;
};

/// `wend render`. Returns the exit status, or throws an Error.
[[nodiscard]] int render_command(const RenderOptions& options);

} // namespace wend
