#pragma once

#include <support/scratch_folder.hpp>
#include <support/test_game.hpp>

#include <wend/game/recording/playback.hpp>
#include <wend/workshop/testing/test_runner.hpp>
#include <wend/workshop/testing/test_script.hpp>

namespace wend::test {

/// A TestGame that `wend test` is run on, with its output in a scratch folder.
class TestedGame : public TestGame {
public:
    using TestGame::TestGame;

    std::vector<TestResult> run(std::string source) {
        write("tests/a.lua", std::move(source));
        options.start = start;
        options.output = scratch.path / "output";
        return run_tests(files, options);
    }

    /// Runs one test, whose body starts on line 1 and has `t` and `hero`. Gives its failure, or "".
    std::string failure_of(std::string_view body, std::string_view test_options = "nil") {
        last = run(fmt::format("wend.test('it', function(t) local hero = wend.find('hero') {}\nend, {})", body,
                               test_options))
                   .at(0);
        return last.failure ? last.failure->what() : "";
    }

    /// Plays a recording to its end, and gives how it differed, or "". Its errors go to `errors`.
    std::string replay(const std::string& text) {
        Playback playback(files, log, start, {"a.rec", text}, start_test);
        while (!playback.is_over())
            playback.tick(playback.input({}));
        return playback.difference ? playback.difference->what() : "";
    }

    ScratchFolder scratch;
    TestOptions options;
    TestResult last;
};

inline std::string warp_to(std::string_view name, std::string_view map, double x, double y,
                           std::string_view more = "") {
    return object("warp", name, x, y, 1, 1, property("map", map) + property("to", "start") + std::string(more));
}

} // namespace wend::test
