return {
  extends = "chest",
  fields = { item = { type = "string", default = "potion", description = "One of game.lua's items." } },
  sprite = { sheet = "art/chest.json" },
  collider = { width = 14, height = 10 },
  on_open = function(self)
    wend.sound.play("sounds/chest.wav")
    wend.inventory.add(self.item)
    wend.say("You found: {color=accent}%{item}{/color}", { values = { item = wend.inventory.name(self.item) } })
  end,
}
