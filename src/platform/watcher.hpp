#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace wend {

/// Notices the files under a folder that are changed, added or removed. Hidden ones are left out. Each poll looks at a
/// few hundred files at most, so that a large folder never holds up a frame.
class Watcher {
public:
    using Clock = std::chrono::steady_clock;

    explicit Watcher(std::filesystem::path folder);

    /// Call it each frame. Changes come together, once all have been still for a moment: an editor may save in several
    /// steps, or several files.
    [[nodiscard]] std::vector<std::string> poll(Clock::time_point now);

private:
    struct Stamp {
        bool exists = false;
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };
    struct Known {
        Stamp stamp;
        std::int64_t round = 0; ///< The last in which it was seen.
    };

    [[nodiscard]] static Stamp stamp_of(const std::filesystem::path& path);
    void begin_round();
    void look_further(Clock::time_point now);
    void note(const std::string& path, const Stamp& stamp, Clock::time_point now);

    std::filesystem::path root;
    std::filesystem::recursive_directory_iterator next;
    std::int64_t round = 0;
    Clock::time_point next_round_at;
    std::map<std::string, Known> known;
    std::map<std::string, Clock::time_point> settled_at; ///< Of the changes that have not been reported.
};

} // namespace wend
