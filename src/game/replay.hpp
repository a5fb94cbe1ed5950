#pragma once

#include <wend/formats/recording.hpp>
#include <wend/game/game.hpp>

namespace wend {

/// `start`, changed to begin as a recording did, with its saves in memory.
[[nodiscard]] Start start_of(const RecordingHeader& header, Start start);

/// Where a replay ended.
struct Replayed {
    std::int64_t ticks = 0;
    std::uint64_t hash = 0;
};

/// Plays a recording's text to its end, with no display. Throws an Error that calls it `name` where it is faulty, needs
/// the test that made it, or has a hash that play does not.
[[nodiscard]] Replayed replay(const Files& files, Log& log, const Start& start, std::string_view text,
                              const std::string& name);

} // namespace wend
