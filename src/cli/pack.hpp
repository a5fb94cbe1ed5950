#pragma once

#include <string>

namespace wend {

struct PackCommandOptions {
    std::string game = ".";
    std::string output;
    std::string target = "linux";
};

/// `wend pack`. Returns the exit status, or throws an Error.
[[nodiscard]] int pack_command(const PackCommandOptions& options);

} // namespace wend
