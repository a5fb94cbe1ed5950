#pragma once

#include <wend/workshop/testing/moves.hpp>

namespace wend {

struct MonkeyOptions {
    std::size_t count = 1;
    double seconds = 300; ///< Of play, for each.
    Start start;          ///< The first has its seed. Without a scenario, they take turns at every way to start.
    std::filesystem::path output; ///< For the recordings.
    unsigned jobs = 0;
    bool record = false; ///< The whole of each one's play, and not only the ways to faults.
};

/// How one random player got on.
struct MonkeyReport {
    std::uint64_t seed = 0;
    std::string scenario;
    std::set<std::string> areas;
    std::size_t faults = 0;
    std::vector<std::string> recordings; ///< One for each time that it started the game.
};

struct MonkeyFinding {
    Fault fault; ///< As the recording has it, on its last tick.
    std::uint64_t seed = 0;
    std::int64_t found_at = 0; ///< The tick, before it was shortened.
    std::string recording, screenshot;
};

/// Lets random players loose, tells of each in order, and then of each kind of fault that any met. The results depend
/// only on the game and the seed. Throws an Error where the game cannot begin.
void run_monkeys(const Files& files, const MonkeyOptions& options,
                 const std::function<void(const MonkeyReport&)>& on_report,
                 const std::function<void(const MonkeyFinding&)>& on_finding);

} // namespace wend
