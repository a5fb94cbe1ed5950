#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace wend {

struct RunOptions {
    std::string game;
    bool headless = false, accept = false;
    bool has_workbench = true; ///< Hot reload and the console. A packed game turns it off.
    std::string input, record, scenario, trace, screenshot, map, at, saves, load, language;
    std::optional<int> ticks;
    std::optional<std::uint64_t> seed;
    std::optional<double> zoom;

    [[nodiscard]] bool says_how_to_start() const {
        return seed || zoom || !(map + at + scenario + load + language).empty();
    }
};

/// `wend run`. Returns the exit status, or throws an Error.
int run_command(const RunOptions& options);

} // namespace wend
