return {
  extends = "shutter",
  sprite = { sheet = "art/locked_door.json" },
  on_interact = function(self)
    if self.state == "open" then return end
    if wend.inventory.remove("key") then
      wend.sound.play("sounds/unlock.wav")
      self:send("open")
    else
      wend.say("It is locked.")
    end
  end,
}
