-- The rules of the games that laws_test.cpp generates, which only adds their maps. Each prefab keeps a count that
-- main.lua can check.
return {
  start = {
    map = "maps/a/1.tmx", at = "start", inventory = { cap = 2, horn = 2, tea = 3 }, money = 100,
    saved = { begun = 0, done = 0, horns = 0, summoned = 0 },
  },
  hero = { extends = "playable", combat = { health = 8, attack = 3, weapon = "sword" } },
  party = { "pal" },
  autosave = true,
  actions = { keep = {}, recall = {}, fall = {}, dress = {}, drink = {}, lead = {} },
  skills = { sword = { reach = 20 } },
  statuses = { sore = { turns = 4, tint = "#ff8080" } },
  grounds = { pit = { damage = 1 } },
  items = {
    cap = { slot = "head", stats = { health = 2 } },
    horn = {},
    gem = {},
    tea = {
      use = function(target)
        local usual = target.speed
        target.speed = 30
        wend.after(1.5, function() target.speed = usual end)
      end,
    },
  },
}
