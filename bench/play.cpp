// Whole ticks of a game, with entities spawned from Lua.

#include "harness.hpp"
#include "sample.hpp"

#include <wend/game/game.hpp>

namespace wend::bench {
namespace {

/// 500 walkers near the hero, and any number of entities far away.
double tick_seconds(int sleepers) {
    Files files;
    files.overlay("game.lua",
                  R"(return { start = { map = "field.tmx", at = { x = 300, y = 300 } }, activation = 640 })");
    files.overlay("field.tmx",
                  R"(<map orientation="orthogonal" width="2000" height="2000" tilewidth="16" tileheight="16"/>)");
    files.overlay("main.lua", fmt::format(R"(
        for i = 0, 499 do
          wend.spawn("collidable", {{ x = 40 + i % 25 * 30, y = 40 + i // 25 * 30, footing = true, bounce = 1, always_active = true,
                                     velocity = {{ x = math.random(-40, 40), y = math.random(-40, 40) }} }})
        end
        for _ = 1, {} do
          wend.spawn("collidable", {{ x = math.random(2000, 31000), y = math.random(2000, 31000), velocity = {{ x = 9 }} }})
        end)",
                                          sleepers));
    Log log;
    log.listener = write_to_terminal;
    Game game(files, log, {});
    const auto ten_ticks = [&] {
        for (int tick = 0; tick < 10; ++tick)
            game.tick({});
    };
    ten_ticks();
    const double seconds = typical_seconds_for(ten_ticks, 61) / 10;
    require(log.error_count() == 0 && std::ssize(game.play().world.entities.all()) == 501 + sleepers, "every entity");
    return seconds;
}

void time_the_sample() {
    const std::string recording = record_the_play_through();
    double played = 0;
    const auto replay = [&] {
        Log log;
        Playback playback(sample(), log, {}, {"recording", recording});
        while (!playback.is_over())
            playback.tick(playback.input({}));
        require(!playback.difference && log.error_count() == 0, "the recording to replay");
        played = static_cast<double>(playback.played()) / ticks_per_second;
    };
    // Real time is no peer: it does not slow down with a busy machine. So the best is given, and the median beside it.
    std::array<double, 9> times{};
    for (double& time : times)
        time = seconds_for(replay);
    std::sort(times.begin(), times.end());
    print_ratio("The sample from title to credits: the best of nine", times[0], "real time", played, 500);
    print_ratio("The median", times[times.size() / 2], "real time", played, 500);
}

} // namespace
} // namespace wend::bench

int main() {
    using namespace wend::bench;
    double alone = 1, with_sleepers = 1;
    for (int round = 0; round < 3; ++round) {
        alone = std::min(alone, tick_seconds(0));
        with_sleepers = std::min(with_sleepers, tick_seconds(100'000));
    }
    print_share("A tick of 500 awake, with 100,000 asleep", with_sleepers, "the 500 alone", alone);
    time_the_sample();
}
