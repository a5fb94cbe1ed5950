#pragma once

#include <wend/game/game.hpp>

namespace wend {

/// Brings a running game into line with files that have changed. The party stays where it is.
class Reloader {
public:
    explicit Reloader(Game& of_game) : game(of_game) {}

    /// Not while the party is between two areas.
    [[nodiscard]] bool is_ready() const { return !game.play().transition.is_running(); }

    /// Call it between two ticks. A broken file's error goes to the log, its last good version stays in play, and it
    /// is tried again with the next change. The caller sees to it that images can be decoded, and reloads sounds.
    void reload(const std::vector<std::string>& paths);

private:
    Game& game;
    std::set<std::string> broken;
};

} // namespace wend
