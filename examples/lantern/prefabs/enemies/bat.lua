-- It darts at its prey, and then veers off.
---@type Prefab
return {
  extends = "monster",
  sprite = { sheet = "art/bat.json", shadow = 8 },
  flying = true,
  speed = 64,
  display_name = "Bat",
  combat = { health = 3, attack = 1, agility = 14, experience = 2 },
  ai = {
    alert = function(self, target)
      self:walk_to(target.x, target.y)
      self:walk_to(self.x + math.random(-32, 32), self.y + math.random(-32, 32))
      wend.wait(0.5)
    end,
  },
}
