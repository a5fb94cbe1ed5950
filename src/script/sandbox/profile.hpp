#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

struct lua_State;

namespace wend {

/// Where a game's time goes, by the clock. Play only ever writes to it.
class Profile {
public:
    using Time = std::chrono::nanoseconds;

    struct Cost {
        std::string name;
        Time total{}, longest{};
        int count = 0;
    };

    /// Charges the time of its life to a script, less that of any script within. With no profile it does nothing.
    class Script {
    public:
        /// For a call of the function under a thread's arguments, or for resuming that thread.
        Script(Profile* in_profile, lua_State* thread, int arguments) : profile(in_profile) {
            if (profile != nullptr)
                profile->enter(thread, arguments);
        }
        Script(const Script&) = delete;
        Script& operator=(const Script&) = delete;
        ~Script() {
            if (profile != nullptr)
                profile->leave();
        }

    private:
        Profile* profile;
    };

    /// Times systems that run one after another. With no profile it does nothing.
    class Laps {
    public:
        explicit Laps(Profile* in_profile) : profile(in_profile) {
            if (profile != nullptr)
                profile->lap_began = profile->clock();
        }
        /// Charges the time since the last lap to a system.
        void operator()(const char* system) const {
            if (profile != nullptr)
                profile->lap(system);
        }

    private:
        Profile* profile;
    };

    void lap(std::string_view system);
    /// Named `file:line`, the costliest first.
    [[nodiscard]] std::vector<Cost> scripts() const;
    /// Starts all costs from nothing. Not while a script runs.
    void clear();

    std::vector<Cost> systems; ///< In the order in which they run.
    std::function<Time()> clock = [] { return std::chrono::steady_clock::now().time_since_epoch(); };

private:
    struct Running {
        Cost* cost;
        Time began, within{};
    };

    void enter(lua_State* thread, int arguments);
    void leave();

    std::map<std::string, std::map<int, Cost>, std::less<>> by_file; ///< Then by line.
    std::vector<Running> running;                                    ///< Innermost last.
    Time lap_began{};
    std::size_t next_system = 0;
};

} // namespace wend
