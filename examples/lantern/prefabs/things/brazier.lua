return {
  fields = { lit = { type = "boolean", default = false, description = "It is burning." } },
  sprite = { sheet = "art/brazier.json" },
  collider = { width = 12, height = 10, solid = true },
  on_spawn = function(self)
    self.sprite.animation = self.lit and "lit" or "unlit"
    if self.lit then self.light = { radius = 72, color = "#ffb870", flicker = 0.12 } end
  end,
}
