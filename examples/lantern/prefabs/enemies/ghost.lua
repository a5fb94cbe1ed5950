-- Its touch starts a turn-based battle. Striking it first wins a free turn.
---@type Prefab
return {
  extends = "enemy",
  sprite = { sheet = "art/ghost.json", shadow = 8 },
  light = { radius = 36, color = "#8adaea", shadows = false },
  speed = 34,
  battle = "haunting",
  persistent = true,
  display_name = "Ghost",
  combat = {
    health = 11, mana = 4, attack = 2, agility = 9, experience = 6, money = 4,
    skills = { "chill" }, takes = { light = 2 }, loot = { { item = "herb", chance = 0.4 } },
    choose = function(self)
      return self.turns % 3 == 0 and "chill" or "attack"
    end,
  },
  ai = { calm = "wander", roam = 24, sight = 64 },
}
