// `wend check` on a game of 500 maps against one of 50, read from disk. In step with the game's size, it takes 10 times
// as long.

#include "harness.hpp"

#include <wend/base/path.hpp>
#include <wend/workshop/check/check.hpp>

#include <unistd.h>

namespace {

using namespace wend;

constexpr int width = 40, height = 30;

/// A room with pillars and coins, and a warp to the next.
std::string room(int number, int count) {
    std::vector<int> tiles;
    for (int cell = 0; cell < width * height; ++cell)
        tiles.push_back(cell % width % 5 == 4 && cell / width % 5 == 4 ? 2 : 1);
    std::string objects =
        fmt::format(R"(<object id="1" type="spawn" name="start" x="24" y="24"/>)"
                    R"(<object id="2" type="warp" x="576" y="416" width="16" height="16"><properties>)"
                    R"(<property name="map" value="{}.tmx"/><property name="to" value="start"/></properties></object>)",
                    (number + 1) % count);
    for (int coin = 3; coin < 23; ++coin)
        objects += fmt::format(R"(<object id="{0}" type="coin" name="coin {0}" x="{1}" y="40"/>)", coin, coin * 16);
    return fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" tileheight="16">)"
                       R"(<tileset firstgid="1" source="tiles.tsx"/><layer name="ground" width="{0}" height="{1}">)"
                       R"(<data encoding="csv">{2}</data></layer><objectgroup>{3}</objectgroup></map>)",
                       width, height, fmt::join(tiles, ","), objects);
}

/// All in one folder and one world, which is the hardest case for finding each map's neighbours.
double seconds_to_check(const std::filesystem::path& folder, int count) {
    const auto write = [&](const std::string& path, std::string_view text) {
        write_file(folder / native_path(path), text);
    };
    write("game.lua", R"(return { start = { map = "maps/0.tmx" } })");
    write("prefabs/coin.lua", R"(return { extends = "item" })");
    write("maps/tiles.tsx",
          R"(<tileset name="tiles" tilewidth="16" tileheight="16"><image source="../wend/art/hero.png"/>)"
          R"(<tile id="1"><properties><property name="ground" value="wall"/></properties></tile></tileset>)");
    std::vector<std::string> world;
    for (int number = 0; number < count; ++number) {
        write(fmt::format("maps/{}.tmx", number), room(number, count));
        write(fmt::format("maps/{}.lua", number), R"(return { on_enter = function() print("Here.") end })");
        world.push_back(fmt::format(R"({{"fileName": "{}.tmx", "x": {}, "y": {}, "width": {}, "height": {}}})", number,
                                    number % 10 * width * 16, number / 10 * height * 16, width * 16, height * 16));
    }
    write("maps/all.world", fmt::format(R"({{"maps": [{}]}})", fmt::join(world, ",")));
    return bench::typical_seconds_for(
        [&] {
            const CheckReport report = check_game(Files(folder));
            bench::require(report.findings.empty() && std::ssize(report.areas) == count, "every area, and no finding");
        },
        3);
}

} // namespace

int main() {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("wend-bench-{}", getpid());
    const double few = seconds_to_check(folder / "few", 50);
    const double many = seconds_to_check(folder / "many", 500);
    std::filesystem::remove_all(folder);
    fmt::print("wend check, 500 maps of {} x {} tiles: {}, {:.1f} times as long as 50 ({})\n", width, height,
               bench::duration_text(many), many / few, bench::duration_text(few));
}
