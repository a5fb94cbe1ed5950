local kit = require "tests.support.kit"

local FIELD = { scenario = "field" }

local function put(x, y)
  local hero = wend.party.leader
  hero.x, hero.y = x, y
  return hero
end

wend.test("Tiled: grounds, walls and properties", function(t)
  t:equal({ wend.area.map, wend.area.width, wend.area.height }, { "maps/field.tmx", 320, 320 })
  t:equal({ wend.area.tile_width, wend.area.tile_height, wend.area.properties.name }, { 16, 16, "The field" })
  t:equal(wend.area.file(wend.area.properties.battle_backdrop), "art/tiles.png")
  t:equal({ wend.effects.darkness, wend.sound.play_music(nil) }, { "#404060", "sounds/tick.wav" })
  for column, ground in pairs { [2] = "wall", [4] = "pit", [6] = "mud", [14] = "wall", [16] = "plain" } do
    t:equal(wend.area.ground(column * 16 + 8, 24), ground)
  end
  t:equal({ wend.area.ground(264, 24, 1), wend.area.ground(264, 56) }, { "mud", "water" })
  t:equal(wend.ray(296, 0, 296, 40).y, 24, "a tile's triangle")
  t:equal({ wend.ray(248, 50, 248, 90).y, wend.ray(280, 90, 280, 50).y }, { 64, 72 })
  t:near(wend.ray(248, 130, 248, 100).y, 112)
  t:equal(wend.ray(120, 110, 120, 150).y, 128, "an adopted wall")

  kit.expect(t, wend.area.tile("ground", 40, 24), {
    tileset = "tiles", id = 1, properties = { ground = "wall", origin = "tiles1" },
  })
  wend.area.set_tile("ground", 40, 24, {
    tileset = "tiles", id = 4, flip_x = true, flip_y = true, flip_diagonal = true,
  })
  t:equal({ wend.area.ground(40, 24), wend.area.tile("ground", 40, 24).flip_diagonal }, { "ice", true })
  wend.area.set_layer("fence", false)
  t:equal({ wend.area.layer("fence"), wend.area.layer("roof"), wend.area.ground(232, 24) }, { false, true, "plain" })
end, FIELD)

wend.test("Tiled: objects", function(t)
  kit.expect(t, wend.party.leader, { x = 160, y = 200, facing = "right" })
  local coin = wend.find("coin")
  kit.expect(t, coin, { x = 104, y = 200, worth = 5, rival = wend.find("crate"), jingle = "sounds/tick.wav" })
  t:equal({ coin.collider.width, wend.find("high_coin").floor }, { 10, 1 })
  kit.expect(t, wend.find("statue"), { x = 216, y = 160 })
  t:equal(wend.find("crate").box, { x = 192, y = 192, width = 16, height = 16 })
  kit.expect(t, wend.area.object("rail"), {
    name = "rail", class = "", x = 56, y = 240, width = 48, height = 0, floor = 0, properties = {},
    points = { { x = 32, y = 240 }, { x = 80, y = 240 } },
  })
  t:wait(1.5)
  t:equal(wend.find("raft").x, 80)
  t:wait_until(function() return wend.find("guard").x > 285 end)
  t:wait_until(function() return wend.find("cat").walking end)
  t:wait_until(function() return wend.find("gate_door").state == "open" end, 2, "right")
end, FIELD)

wend.test("Tiled: stairs, ledges and falls", function(t)
  local heard = kit.listen("hop", "unsafe_ground", "recover", "common_tile_changed")
  local hero = put(296, 170)
  t:hold("up", 0.5)
  t:equal(hero.floor, 1)
  hero.floor = 0
  for _, x in ipairs { 24, 80 } do
    put(x, 118)
    heard.hop = nil
    t:hold("down", 0.6)
    t:equal({ heard.hop, hero.y > 140 }, { { hero }, true })
  end
  put(184, 80)
  t:wait(0.1)
  t:equal(heard.common_tile_changed, { hero, "mud" })
  put(112, 80)
  t:wait(1)
  t:equal({ heard.unsafe_ground, heard.recover, hero.x }, { { hero, "lava" }, { hero }, 184 })
  t:equal(wend.fighter(hero).health, 18)
  put(112, 80):return_to_safety()
  t:equal(hero.x, 184)
  put(48, 80)
  t:wait(1.5)
  t:equal({ wend.area.map, hero.x, hero.facing }, { "maps/room.tmx", 40, "left" })
end, FIELD)

wend.test("warps and worlds", function(t)
  local hero, heard = wend.party.leader, kit.listen("enter", "leave", "arrive")
  t:wait_until(function() return wend.area.map == "maps/east.tmx" end, 3, "right")
  t:wait(1)
  t:equal({ heard, wend.saved.entered, wend.saved.left }, { { enter = {}, leave = {}, arrive = { true } }, 1, true })
  t:equal(wend.saves()[1].slot, "autosave")
  local trip = kit.start(wend.warp, "maps/room.tmx", { x = 40, y = 280 }, { facing = "up", floor = 0 })
  t:wait(0.5)
  t:equal({ trip[1], hero.x, hero.facing }, { true, 40, "up" })
  assert(t:walk_to("maps/field.tmx"))
  put(184, 312)
  t:wait(0.5)
  t:equal(hero.y, 312)
  t:hold("down", 0.1)
  t:wait(0.5)
  kit.expect(t, hero, { y = 232 })
  put(152, 312)
  t:wait(0.5)
  t:equal(wend.area.map, "maps/isle.ldtk#Beach")
end)

wend.test("LDtk", function(t)
  local hero = wend.party.leader
  kit.expect(t, hero, { x = 24, y = 40, facing = "right" })
  t:equal({ wend.area.ground(8, 8), wend.area.ground(24, 8), wend.area.ground(40, 8) }, { "wall", "pit", "mud" })
  t:equal({ wend.area.ground(72, 8), wend.area.ground(72, 8, 1) }, { "plain", "ice" })
  t:equal(wend.area.tile("Bridge_floor1_above", 72, 8).properties.data, "thin")
  t:equal({ wend.area.properties.name, wend.find("pearl").worth }, { "The beach", 9 })
  t:wait_until(function() return wend.find("ferry").x == 120 end)
  t:walk_to("cave_mouth")
  t:equal({ wend.area.map, hero.x, hero.y }, { "maps/isle.ldtk#Cave", 72, 24 })
  t:wait_until(function() return wend.area.map == "maps/isle.ldtk#Beach" end, 3, "left")
end, { scenario = "isle" })
