-- The light of something that is drawn in the map, such as a torch, a street lamp or lava.
---@type Prefab
return {
  fields = {
    radius = { type = "number", default = 56, description = "How far it shines." },
    color = { type = "color", default = "#ffc880", description = "Of its light." },
  },
  on_spawn = function(self)
    self.light = { radius = self.radius, color = self.color, flicker = 0.06, shadows = false }
  end,
}
