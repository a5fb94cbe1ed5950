-- A field with a pit, a lake and a wall, and a hero who has every tool.
return {
  controls_hint = false,
  start = {
    map = "field.tmx", at = "start",
    inventory = { "bow", "boomerang", "hookshot", "lamp", "shield", "boots", "flippers", arrow = 5, bombs = 3 },
  },
  hero = { extends = "playable", combat = { health = 20, weapon = "sword" } },
  party = { { extends = "friendly", name = "mate" } },
  actions = { dash = {} },
  grounds = { water = { unsafe = true, speed = 0.6 } },
  skills = { sword = { charged = "spin" }, spin = { power = 4, around = true } },
  items = {
    bow = {}, arrow = {}, bombs = {}, boomerang = {}, hookshot = {}, lamp = {}, shield = {}, boots = {}, flippers = {},
  },
  combat = {
    hit_stop = 0,
    tools = {
      bow = { ammunition = "arrow" }, bombs = { ammunition = "bombs" }, boomerang = {}, hookshot = {}, lamp = {},
      shield = {}, boots = { action = "dash" }, flippers = {},
    },
  },
  scenarios = {
    boss = {
      setup = function()
        wend.spawn("ogre", { x = 60, y = 120 })
        wend.spawn("chest", { x = 152, y = 40 })
        wend.spawn("coin", { x = 120, y = 56 })
      end,
    },
  },
}
