#pragma once

#include <wend/base/input.hpp>

namespace wend {

class World;

/// The player's input, as the world sees it.
struct Controls {
    std::vector<Binding> bindings; ///< By action number.
    Input now;
    std::uint32_t went_down = 0, came_up = 0; ///< The actions that did so this tick, or while input was deferred.
    std::uint32_t announced = 0;              ///< Those for which the leader has had `press`, and no `release` yet.
    /// A bit for each player whose avatar ignores the input, as the activities say. Scripts can still read it.
    std::uint32_t held_players = 0;
    bool ignored = false, deferred = false;

    /// Begins a tick. While the input is `ignore`d nothing counts as pressed. What happens while it is `defer`red
    /// counts in the first tick after that.
    void take(const Input& input, bool ignore, bool defer = false) {
        went_down = (deferred ? went_down : 0) | (input.held & ~now.held);
        came_up = (deferred ? came_up : 0) | (now.held & ~input.held);
        now = input;
        ignored = ignore;
        deferred = defer;
    }
    [[nodiscard]] std::uint32_t pressed() const { return ignored || deferred ? 0 : went_down; }
    [[nodiscard]] std::uint32_t released() const { return deferred ? 0 : came_up; }
    /// Where the stick or the four directions point, at most one pixel long.
    [[nodiscard]] Vec2 direction() const;
    [[nodiscard]] std::vector<std::string> action_names() const;
};

/// The built-in actions, on the keys and buttons that they start with.
[[nodiscard]] std::vector<Binding> default_bindings();

/// Turns the leader where the player points, and queues its `press` and `release` events.
void steer_leader(World& world);

} // namespace wend
