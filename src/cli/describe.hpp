#pragma once

#include <string>
#include <vector>

// The manual page and the shells' completions, made from the declaration of the arguments.

namespace wend {

struct DescribedArgument {
    std::vector<std::string> flags; ///< Such as "-o" and "--output". None where it is given by its place.
    std::string value;              ///< Such as "DIR" or "linux|web"; "" for a flag that takes none.
    std::string description;
    bool is_required = false;
};

struct DescribedCommand {
    std::string name, description;
    std::vector<DescribedArgument> arguments;
};

[[nodiscard]] std::string manual_page(const std::vector<DescribedCommand>& commands);
[[nodiscard]] std::string bash_completion(const std::vector<DescribedCommand>& commands);
[[nodiscard]] std::string zsh_completion(const std::vector<DescribedCommand>& commands);

} // namespace wend
