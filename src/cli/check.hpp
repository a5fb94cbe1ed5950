#pragma once

#include <string>

namespace wend {

struct CheckCommandOptions {
    std::string game = ".";
    std::string graph; ///< An SVG file to write; "" for none.
    std::string pot;   ///< A gettext template to write; "" for none.
    bool json = false;
};

/// `wend check`. Returns the exit status, or throws an Error.
[[nodiscard]] int check_command(const CheckCommandOptions& options);

} // namespace wend
