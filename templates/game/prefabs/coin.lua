-- A map object of the class "coin" becomes one of these.
return {
  extends = "item",
  fields = { worth = { type = "integer", default = 1, description = "The money that it gives." } },
  sprite = { sheet = "art/items.json", animation = "coin", shadow = 8 },
  collider = { width = 10, height = 10 },
  persistent = true, -- Once taken, it stays gone.
  on_contact = function(self)
    wend.inventory.earn(self.worth)
    wend.sound.play("sounds/coin.wav")
    self:destroy()
  end,
}
