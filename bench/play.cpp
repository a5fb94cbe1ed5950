// Whole ticks of a game, with entities spawned from Lua.

#include "harness.hpp"

#include <wend/formats/input_file.hpp>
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

/// The sample's dungeon, from its input file.
void time_the_sample() {
    const Files files(WEND_SOURCE_DIR "/examples/lantern");
    Log log;
    log.listener = write_to_terminal;
    double played = 0;
    const double seconds = typical_seconds_for(
        [&] {
            Game game(files, log, {.scenario = "empty_dungeon"});
            const std::string path = "tests/dungeon.txt";
            for (const InputRun& run :
                 parse_input_file(files.read(path), path, game.play().world.controls.action_names())) {
                for (int tick = 0; tick < run.ticks; ++tick)
                    game.tick(run.input);
            }
            played = static_cast<double>(game.play().world.tick) / ticks_per_second;
            require(game.play().world.map().path == "maps/temple/lair.tmx", "to reach the lair");
        },
        5);
    print_ratio("The sample's dungeon without enemies, with loading", seconds, "real time", played);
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
