#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wend {

struct TestCommandOptions {
    std::string game, junit, output, scenario, language;
    std::vector<std::string> filters;
    std::uint64_t seed = 0;
    unsigned jobs = 0;
    std::size_t monkeys = 0;
    double seconds = 300; ///< For each monkey.
    bool twice = false, accept = false, record = false;
};

/// `wend test`. Returns the exit status, or throws an Error.
int test_command(const TestCommandOptions& options);

} // namespace wend
