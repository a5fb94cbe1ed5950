// A thousand enemies, scripted by the library's `ai`, hunting a party of three among pillars and pits.
#include "harness.hpp"

#include <wend/game/game.hpp>

#include <fmt/ranges.h>

#include <numeric>

using namespace wend;

namespace {

constexpr int side = 80; // Tiles.
constexpr int enemies = 1000;
constexpr double half_a_tick = 0.5 / ticks_per_second;

std::string map_text() {
    std::vector<int> tiles;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            tiles.push_back(x % 10 != 5 || y % 10 != 5 ? 1 : (x + y) % 20 == 0 ? 2 : 3);
    }
    std::string grounds;
    for (int id = 0; const char* name : {"plain", "wall", "pit"}) {
        grounds += fmt::format(R"(<tile id="{}"><properties><property name="ground" value="{}"/></properties></tile>)",
                               id++, name);
    }
    return fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="wend/art/hero.png"/>{1}</tileset>
        <layer name="ground" width="{0}" height="{0}"><data encoding="csv">{2}</data></layer></map>)",
                       side, grounds, fmt::join(tiles, ","));
}

Files game_files() {
    Files files;
    files.overlay("field.tmx", map_text());
    files.overlay("game.lua", R"(return {
      start = { map = "field.tmx", at = { x = 640, y = 640 } },
      activation = false,
      combat = { hit_stop = 0 },
      hero = { extends = "playable", combat = { health = 1e6 } },
      party = { { extends = "friendly", combat = { health = 1e6 } }, { extends = "friendly", combat = { health = 1e6 } } },
    })");
    files.overlay("prefabs/hunter.lua", R"(return {
      extends = "enemy",
      sprite = require "wend.default_sprite",
      speed = 45,
      combat = { health = 5, contact = 1 },
      ai = { sight = 640, memory = 60, calm = "wander" },
    })");
    files.overlay("main.lua", fmt::format(R"(
      local hero, all = wend.party.leader, {{}}
      for place = 0, 36 * 36 - 1 do
        local at = {{ x = 220 + place % 36 * 24, y = 220 + place // 36 * 24 }}
        local is_free = math.abs(at.x % 160 - 88) > 16 or math.abs(at.y % 160 - 88) > 16
        if #all < {} and is_free and hero:distance_to(at) > 64 then all[#all + 1] = wend.spawn("hunter", at) end
      end
      wend.wait(14)
      local hunting = 0
      for _, each in ipairs(all) do hunting = hunting + (each.alive and each.target and 1 or 0) end
      print(#all, hunting * 10 >= #all * 9, wend.fighter(hero).health < 1e6))",
                                          enemies));
    return files;
}

/// Plays some seconds, with the hero walking in a square, and prints the mean tick and the slowest in a hundred.
void measure(Game& game, std::string_view scene, int seconds) {
    constexpr std::array ways = {Action::right, Action::down, Action::left, Action::up};
    std::vector<double> times;
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        Input input;
        input.held = 1U << static_cast<unsigned>(ways[static_cast<std::size_t>(tick / 30) % ways.size()]);
        times.push_back(bench::seconds_for([&] { game.tick(input); }));
    }
    std::sort(times.begin(), times.end());
    const double mean = std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
    bench::print_share(fmt::format("{} enemies {}: mean", enemies, scene), mean, "half a tick", half_a_tick);
    bench::print_share(fmt::format("{} enemies {}: 99th percentile", enemies, scene), times[times.size() * 99 / 100],
                       "half a tick", half_a_tick);
}

} // namespace

int main() {
    Log log;
    std::string said;
    log.listener = [&](const LogLine& line) { said += line.level == LogLevel::debug ? "" : line.text; };
    Game game(game_files(), log, {});
    measure(game, "closing in", 7);
    measure(game, "in a crush", 8);
    bench::require(said == fmt::format("{}\ttrue\ttrue", enemies),
                   "nine in ten enemies hunting, the hero hurt and no error, but the game said: " + said);
}
