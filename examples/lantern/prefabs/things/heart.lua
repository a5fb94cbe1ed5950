return {
  extends = "item",
  sprite = { sheet = "art/items.json", animation = "heart", shadow = 6 },
  collider = { width = 10, height = 10, check_against = { "leader" } },
  on_contact = function(self, finder)
    local fighter = assert(wend.fighter(finder))
    fighter.health = fighter.health + 4
    wend.sound.play("sounds/heart.wav")
    self:destroy()
  end,
}
