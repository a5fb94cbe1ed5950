// The longest frame, a tick and its drawing, of a warp to a 200 x 200 area of a level that is not in memory.

#include "drawing.hpp"
#include "harness.hpp"

#include <wend/base/random.hpp>
#include <wend/game/game.hpp>

#include <fmt/ranges.h>

namespace wend::bench {
namespace {

/// Three full layers, in which a third of the cells have a wall, and 200 chests.
std::string map_text(std::uint64_t seed) {
    std::string text = R"(<map orientation="orthogonal" width="200" height="200" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="64" columns="32">
        <image source="tiles.png" width="512" height="32"/>)";
    for (int id = kinds; id < kinds + 6; ++id)
        text +=
            fmt::format(R"(<tile id="{}"><properties><property name="ground" value="wall"/></properties></tile>)", id);
    text += "</tileset>";
    for (const unsigned first_gid : {1U, 1U + kinds, 1U + kinds}) {
        std::vector<std::uint64_t> gids(std::size_t{200} * 200);
        for (std::uint64_t& gid : gids)
            gid = first_gid + scramble(++seed) % kinds;
        text += fmt::format(R"(<layer name="{}" width="200" height="200"><data encoding="csv">{}</data></layer>)", seed,
                            fmt::join(gids, ","));
    }
    text += R"(<objectgroup name="things"><object id="1" name="start" type="spawn" x="1608" y="1608"/>)";
    for (int id = 2; id < 202; ++id)
        text += fmt::format(R"(<object id="{}" type="chest" gid="40" x="{}" y="{}" width="16" height="16"/>)", id,
                            id * 53 % 200 * side, id * 15 + side);
    return text + "</objectgroup></map>";
}

struct LongestFrames {
    double seen = 0;  ///< While any of either area shows.
    double black = 0; ///< Where the party arrives.
};

LongestFrames time_a_warp(const Files& files) {
    Log log;
    Game game(files, log, {});
    Display display(game.files, log);
    DrawList list;
    LongestFrames longest;
    for (int frame = 0; frame < ticks_per_second; ++frame) {
        const double seconds = seconds_for([&] {
            game.tick({});
            game.draw(list, {screen});
            display.show(list, game.play().stage.images);
        });
        const Picture shown = picture_of(display.surface.get());
        const auto is_black = [](Color pixel) { return pixel == Color{0, 0, 0}; };
        double& kept = std::all_of(shown.pixels.begin(), shown.pixels.end(), is_black) ? longest.black : longest.seen;
        if (game.play().transition.is_running())
            kept = std::max(kept, seconds);
    }
    require(log.error_count() == 0 && game.play().world.map().path == "maps/far/field.tmx", "to arrive");
    return longest;
}

void run() {
    Files files;
    files.overlay("game.lua", R"(return { view = { 640, 480 }, start = { map = "maps/near/field.tmx" } })");
    files.overlay("main.lua", R"(wend.wait(0.2) wend.warp("maps/far/field.tmx", "start"))");
    for (std::uint64_t seed = 0; const std::string level : {"near", "far"}) {
        files.overlay("maps/" + level + "/field.tmx", map_text(seed += 1'000'000));
        files.overlay("maps/" + level + "/tiles.png", tileset_png());
    }
    std::vector<double> seen, black;
    for (int round = 0; round < 5; ++round) {
        const LongestFrames longest = time_a_warp(files);
        seen.push_back(longest.seen);
        black.push_back(longest.black);
    }
    for (std::vector<double>* times : {&seen, &black})
        std::sort(times->begin(), times->end());
    constexpr double frame = 1.0 / ticks_per_second;
    print_share("A warp to an uncached 200 x 200 area: longest frame", seen[2], "a 60 Hz frame", frame);
    print_share("The longest while the screen is black", black[2], "a 60 Hz frame", frame);
    print_target("that no frame which shows is late", seen[2] < frame);
}

} // namespace
} // namespace wend::bench

int main() {
    wend::bench::run();
}
