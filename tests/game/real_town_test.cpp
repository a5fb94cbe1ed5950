#include "support/test_game.hpp"

namespace wend::test {
namespace {

/// Tuxemon's conventions, translated: its walls, its rivers and fences, and its doors.
constexpr std::string_view adoption = R"lua(return { adopt = {
  layer = function(layer) layer.properties.above = layer.name:lower():find("above") == 1 end,
  tile = function(tile)
    if tile.properties.enter_from == "" or tile.properties.surfable then tile.properties.ground = "wall" end
  end,
  object = function(object)
    local door, stepped_on = {}, false
    for _, rule in pairs(object.properties) do
      local verb, arguments = tostring(rule):match("^(.*) (%S+)$")
      local a, b, c = (arguments or ""):match("([^,]*),?([^,]*),?([^,]*)")
      if verb == "transition_teleport" then door.map, door.to_x, door.to_y = a, b * 16 + 8, c * 16 + 8 end
      if verb == "is char_facing" then door.when_pushing = b end
      stepped_on = stepped_on or verb == "is char_at"
    end
    if object.class == "collision" then object.class = "wall" end
    if stepped_on and door.map then object.class, object.properties = "warp", door end
  end } })lua";

TEST(RealTown, IsWalkedThroughItsDoorsAndBack) {
    const std::filesystem::path town = WEND_SOURCE_DIR "/../shared/maps/tuxemon/mods/tuxemon";
    if (!std::filesystem::exists(town))
        GTEST_SKIP() << "the map corpus is not beside the project";
    TestGame game;
    game.files = Files(town);
    game.write("game.lua", std::string(adoption));
    game.start = {.map = "maps/taba_town.tmx", .at = Value::Table{{"x", 696}, {"y", 760}}};
    game.after_tick = [&] { ASSERT_FALSE(is_in_wall(game.world(), game.entity())); };
    EXPECT_EQ(game.play("20 up, 30").world().map().path, "maps/player_house_downstairs.tmx");
    EXPECT_GT(game.play("90 up").box().top, 16_px);
    EXPECT_EQ(game.play("90 down").world().map().path, "maps/taba_town.tmx");
}

} // namespace
} // namespace wend::test
