#pragma once

#include <wend/base/input.hpp>

namespace wend {

class World;

/// The player's input, as the world sees it.
struct Controls {
    std::vector<Binding> bindings; ///< By action number.
    Input now;
    std::uint32_t held_before = 0;
    /// A bit for each player whose avatar ignores the input, as the activities say. Scripts can still read it.
    std::uint32_t held_players = 0;
    bool ignored = false;

    /// Begins a tick. While the input is `ignore`d nothing counts as pressed.
    void take(const Input& input, bool ignore) {
        held_before = now.held;
        now = input;
        ignored = ignore;
    }
    [[nodiscard]] std::uint32_t pressed() const { return ignored ? 0 : now.held & ~held_before; }
    [[nodiscard]] std::uint32_t released() const { return held_before & ~now.held; }
    /// Where the stick or the four directions point, at most one pixel long.
    [[nodiscard]] Vec2 direction() const;
    [[nodiscard]] std::vector<std::string> action_names() const;
};

/// The built-in actions, on the keys and buttons that they start with.
[[nodiscard]] std::vector<Binding> default_bindings();

/// Turns the leader where the player points, and queues its `press` and `release` events.
void steer_leader(World& world);

} // namespace wend
