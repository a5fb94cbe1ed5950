#pragma once

#include <wend/formats/recording.hpp>
#include <wend/game/game.hpp>

namespace wend {

/// A hash of the scripts, maps and other text that decide how a game plays, however their lines end. It leaves out
/// tests/, pictures and sounds. A bare map has only itself.
[[nodiscard]] std::uint64_t digest_of(const Files& files, const Start& start);

/// Notes a game's input and hashes, from its first tick until it is disturbed.
class Recorder {
public:
    /// Unless it `follows_progress`, only the last line has the hash of that, so that play never waits for it.
    explicit Recorder(Game& of_game, bool follows_progress = true);

    /// Call just before each tick.
    void note(const Input& input);
    [[nodiscard]] std::span<const InputRun> runs() const { return noted.runs; }
    /// How play started and what it has read, without the digest of the game's files.
    [[nodiscard]] RecordingHeader header() const;
    /// All so far, without the digest of the game's files.
    [[nodiscard]] Recording recording() const;

private:
    Game& game;
    Recording noted;
    std::int64_t ticks = 0, progress_due = 0;
};

} // namespace wend
