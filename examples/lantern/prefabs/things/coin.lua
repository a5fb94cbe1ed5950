return {
  extends = "item",
  fields = { worth = { type = "integer", default = 1, description = "In money." } },
  sprite = { sheet = "art/items.json", animation = "coin", shadow = 6 },
  collider = { width = 10, height = 10, check_against = { "leader" } },
  on_contact = function(self)
    wend.sound.play("sounds/coin.wav")
    wend.inventory.earn(self.worth)
    self:destroy()
  end,
}
