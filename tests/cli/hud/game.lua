-- A game with the HUD, the maps and the sky all on, and no art.
require "drawn"

return {
  start = { map = "maps/field.tmx", money = 37 },
  hero = { extends = "playable", combat = { health = 6 } },
  party = { { extends = "friendly", name = "tam", combat = { health = 40 } } },
  items = {
    key = { hud = true }, bomb = { name = "Bombs", hud = true }, rope = { hud = "the game's own" },
    bow = {}, arrow = {}, boomerang = {},
  },
  combat = { tools = { bow = { ammunition = "arrow" }, boomerang = {} } },
  actions = { map = { keys = { "M" } } },
  theme = {
    hud = true, minimap = true, map_screen = true, party_status = true,
    time_of_day = { hour = 12, day_minutes = 1 }, weather = "clear",
  },
}
