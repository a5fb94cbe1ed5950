#pragma once

#include "harness.hpp"

#include <wend/game/recording/playback.hpp>
#include <wend/workshop/testing/test_script.hpp>

namespace wend::bench {

inline Files sample() {
    return Files(WEND_SOURCE_DIR "/examples/lantern");
}

/// The input with which the sample's own test plays it from the title to the credits.
inline std::string record_the_play_through() {
    const std::string file = "tests/whole_game.lua";
    Log log;
    Game listing(sample(), log, {});
    Game game(sample(), log, {.language = "en"});
    Recorder recorder(game);
    TestScript script(game, file, load_tests(listing, file).front().name);
    while (const std::optional<Input> input = script.next()) {
        recorder.note(*input);
        game.tick(*input);
    }
    require(log.error_count() == 0, "the play-through to pass");
    return recording_text(recorder.recording());
}

} // namespace wend::bench
