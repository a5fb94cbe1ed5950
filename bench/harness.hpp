#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

/// What the benchmarks share. Times are CPU time, and results are ratios within one run, so that they carry over to
/// other machines and survive a busy one.
namespace wend::bench {

/// Seconds of CPU time that one call takes.
template <class Work>
double seconds_for(Work&& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The median of several calls.
template <class Work>
double typical_seconds_for(Work work, std::size_t calls = 21) {
    std::vector<double> times(calls);
    for (double& time : times)
        time = seconds_for(work);
    std::sort(times.begin(), times.end());
    return times[calls / 2];
}

inline std::string duration_text(double seconds) {
    if (seconds < 1e-6)
        return fmt::format("{:.1f} ns", seconds * 1e9);
    return seconds < 1e-4 ? fmt::format("{:.1f} us", seconds * 1e6) : fmt::format("{:.2f} ms", seconds * 1e3);
}

inline void print_ratio(std::string_view scene, double seconds, std::string_view peer, double peer_seconds,
                        double target) {
    const double ratio = peer_seconds / seconds;
    fmt::print("{:<52} {:>10}  {:.2f} times as fast as {} ({}); target {}: {}\n", scene, duration_text(seconds), ratio,
               peer, duration_text(peer_seconds), target, ratio > target ? "met" : "NOT MET");
}

/// For work that has a budget, such as a tick, or that is measured against a smaller case of itself.
inline void print_share(std::string_view scene, double seconds, std::string_view whole, double whole_seconds) {
    fmt::print("{:<52} {:>10}  {:.1f}% of {} ({})\n", scene, duration_text(seconds), 100 * seconds / whole_seconds,
               whole, duration_text(whole_seconds));
}

/// Ends the run where the work came out wrong, since its time would then mean nothing.
inline void require(bool holds, std::string_view what) {
    if (!holds) {
        fmt::print(stderr, "wrong result: expected {}\n", what);
        std::exit(EXIT_FAILURE);
    }
}

} // namespace wend::bench
