return {
  controls_hint = false,
  start = { map = "maps/hall.tmx" },
  hero = { extends = "playable", combat = { health = 40, weapon = "sword" } },
  party = { { extends = "friendly", name = "mate" } },
  elements = { "fire", "blast" },
  skills = { sword = { power = 1 }, flame = { element = "fire" }, boom = { element = "blast" } },
  items = {
    key = { name = "Key", icon = { sheet = "wend/art/hero.png", frame_width = 16, frame_height = 24 } },
    bomb = { name = "Bomb", max = 3 },
  },
  scenarios = {
    arena = { map = "maps/arena.tmx", at = "start" },
    puzzle = { map = "maps/puzzle.tmx", at = "start" },
    race = { map = "maps/puzzle.tmx", at = "race" },
    dark = { map = "maps/puzzle.tmx", at = "dark" },
  },
}
