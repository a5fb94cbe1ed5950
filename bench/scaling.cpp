// Ten times the entities, the map or the time played, against the smaller case: in CPU time and in heap.

#include "harness.hpp"

#include <wend/game/game.hpp>
#include <wend/game/play.hpp>
#include <wend/game/reloading/evaluate.hpp>

#include <fmt/ranges.h>

#include <cmath>
#include <malloc.h>

namespace wend::bench {
namespace {

struct Cost {
    double seconds = 0, bytes = 0;

    void add(Cost more, Cost less, double share) {
        seconds += (more.seconds - less.seconds) * share;
        bytes += (more.bytes - less.bytes) * share;
    }
};

/// What the program holds, less the garbage of a game's scripts.
double heap_bytes(Game* game = nullptr) {
    if (game != nullptr)
        lua_gc(game->play().scripts.lua(), LUA_GCCOLLECT);
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

void print_growth(std::string_view scene, Cost small, Cost large) {
    fmt::print("{:<52} {:>10}  {:.1f} times the time, and {:.2f} times the heap ({:.1f} MiB)\n", scene,
               duration_text(large.seconds), large.seconds / small.seconds, large.bytes / small.bytes,
               large.bytes / (1 << 20));
}

/// A square of grass with a wall in one tile of forty, in three layers, and solid walkers on it.
Files field(int side, int walkers) {
    std::vector<int> tiles(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    Random random{1};
    for (int& tile : tiles)
        tile = random.between(0, 39) == 0 ? 2 : 1;
    const std::string layer = fmt::format(R"(<layer width="{0}" height="{0}"><data encoding="csv">{1}</data></layer>)",
                                          side, fmt::join(tiles, ","));
    Files files;
    files.overlay("game.lua", R"(return { start = { map = "field.tmx", at = { x = 8, y = 8 } }, activation = false })");
    files.overlay("field.tmx",
                  fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="wend/art/hero.png"/>
        <tile id="1"><properties><property name="ground" value="wall"/></properties></tile></tileset>{1}{1}{1}</map>)",
                              side, layer));
    files.overlay("main.lua", fmt::format(R"(
        for _ = 1, {0} do
          wend.spawn({{ collider = {{ solid = true, check_against = "all", type = "sprite" }}, walker = {{}}, footing = {{}} }},
                     {{ x = math.random(8, {1}), y = math.random(8, {1}), heading = {{ x = math.random(-1, 1), y = 1 }} }})
        end)",
                                          walkers, side * 16 - 8));
    return files;
}

/// To load a game and play it for a second. Freed memory goes back to the system first, or a small game would find all
/// that it needs still at hand.
Cost cost_of(const Files& files) {
    Log log;
    log.listener = write_to_terminal;
    malloc_trim(0);
    const double before = heap_bytes();
    std::optional<Game> game;
    const double seconds = seconds_for([&] {
        game.emplace(files, log, Start{});
        for (int tick = 0; tick < ticks_per_second; ++tick)
            game->tick({});
    });
    require(log.error_count() == 0, "no error");
    return {seconds, heap_bytes(&*game) - before};
}

/// Each run of the large case has five of the small one on either side, so that both run on an equally busy
/// machine. The round with the median ratio is printed, less what an empty game costs.
void compare(std::string_view scene, const Files& small, const Files& large) {
    const Files nothing = field(2, 0);
    struct Round {
        Cost small, large;
    };
    std::array<Round, 7> rounds{};
    for (Round& round : rounds) {
        for (int run = 0; run < 10; ++run) {
            const Cost empty = cost_of(nothing);
            round.small.add(cost_of(small), empty, 0.1);
            if (run == 4)
                round.large.add(cost_of(large), empty, 1);
        }
    }
    const auto ratio = [](const Round& round) { return round.large.seconds / round.small.seconds; };
    std::sort(rounds.begin(), rounds.end(), [&](const Round& a, const Round& b) { return ratio(a) < ratio(b); });
    print_growth(scene, rounds[rounds.size() / 2].small, rounds[rounds.size() / 2].large);
    fmt::print("{:<64}  the rounds' times: {:.1f} to {:.1f}\n", "", ratio(rounds.front()), ratio(rounds.back()));
}

/// One game of the sample, never restarted: random buttons, a hero who is kept alive, and a new area each half minute.
void play_for_ten_hours() {
    constexpr int hour = 3600 * ticks_per_second;
    Log log;
    log.listener = [](const LogLine& line) { require(line.level != LogLevel::error, "no error: " + line.text); };
    Game game(Files(WEND_SOURCE_DIR "/examples/lantern"), log, {.scenario = "cave"});
    const Play* first = &game.play();
    evaluate(game, R"(wend.system(function()
      for _, member in ipairs(wend.tick % 20 == 0 and wend.party.members or {}) do wend.fighter(member):restore() end
    end, { while_paused = true }))");
    constexpr std::array maps = {"wilds/meadow",   "village/shop", "cave/tunnel", "wilds/grove",  "temple/dungeon",
                                 "village/square", "wilds/shore",  "cave/cavern", "village/home", "temple/hall"};
    Random random{1};
    Input input;
    Cost first_hour, all;
    std::vector<double> mebibytes;
    for (int hours = 1; hours <= 10; ++hours) {
        all.seconds += seconds_for([&] {
            for (int tick = 0; tick < hour; ++tick) {
                if (tick % 1800 == 0) {
                    evaluate(
                        game,
                        fmt::format(
                            R"(if not wend.input.locked then wend.warp("maps/{}.tmx", {{ x = 160, y = 120 }}) end)",
                            maps[static_cast<std::size_t>(tick / 1800) % maps.size()]));
                }
                if (tick % 12 == 0)
                    input.held = random.between(0U, (1U << static_cast<unsigned>(Action::menu)) - 1);
                game.tick(input);
            }
        });
        require(&game.play() == first, "one game throughout");
        all.bytes = heap_bytes(&game);
        mebibytes.push_back(all.bytes / (1 << 20));
        first_hour = hours == 1 ? all : first_hour;
    }
    print_growth("Ten hours of the sample, against the first", first_hour, all);
    fmt::print("The heap after each hour, in MiB: {:.2f}\n", fmt::join(mebibytes, " "));
}

} // namespace
} // namespace wend::bench

int main() {
    using namespace wend::bench;
    compare("5,000 walkers, against 500", field(67, 500), field(212, 5'000));
    compare("50,000 walkers, against 5,000", field(212, 5'000), field(670, 50'000));
    compare("A map of 2000 x 2000, against 632 x 632", field(632, 0), field(2000, 0));
    play_for_ten_hours();
}
