#pragma once

#include <wend/platform/picture.hpp>

#include <support/scratch_folder.hpp>

#include <fmt/format.h>

namespace wend::test {

/// A game with a prefab of its own, and one empty map of 4 by 4 tiles. Tile 0 is a floor and tile 1 a wall. Tiles 1 to
/// 15 are also a terrain, each with the corners that its bits name, clockwise from the top right.
inline void write_tiny_game(const ScratchFolder& folder) {
    std::string terrain;
    for (int id = 1; id < 16; ++id)
        terrain += fmt::format(R"(<wangtile tileid="{}" wangid="0,{},0,{},0,{},0,{}"/>)", id, id & 1, id >> 1 & 1,
                               id >> 2 & 1, id >> 3 & 1);
    folder.write("game.lua", R"(return { start = { map = "maps/yard.tmx" } })");
    folder.write("prefabs/gem.lua", R"(return { extends = "item", collider = { width = 8, height = 8 },
        fields = { worth = { type = "integer", default = 3 }, route = { type = "path" } } })");
    folder.write("maps/tiles.png", encode_png({{256, 16}, std::vector<Color>(std::size_t{256} * 16, {90, 140, 90})}));
    folder.write("maps/tiles.tsx",
                 R"(<tileset name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/><tile id="1">)"
                 R"(<properties><property name="ground" value="wall"/></properties></tile><wangsets>)"
                 R"(<wangset name="pond" type="corner"><wangcolor name="pond"/>)" +
                     terrain + "</wangset></wangsets></tileset>");
    folder.write(
        "maps/yard.tmx",
        R"(<map width="4" height="4" tilewidth="16" tileheight="16"><tileset firstgid="1" source="tiles.tsx"/>)"
        R"(<layer><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer></map>)");
}

} // namespace wend::test
