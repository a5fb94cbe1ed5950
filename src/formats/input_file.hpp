#pragma once

#include <wend/base/input.hpp>

#include <span>

namespace wend {

/// The same input for a number of ticks.
struct InputRun {
    int ticks = 0;
    Input input;
};

/// Reads lines such as "30 right up". `actions` are the game's, by number. Throws an Error with the file and line.
[[nodiscard]] std::vector<InputRun> parse_input_file(std::string_view text, const std::string& file,
                                                     std::span<const std::string> actions);

} // namespace wend
