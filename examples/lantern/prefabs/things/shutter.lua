return {
  extends = "door",
  sprite = { sheet = "art/shutter.json" },
  persistent = true,
  on_open = function(self)
    if self.state == "closed" then
      wend.sound.play("sounds/door.wav")
      self.sprite.animation = "opening"
      wend.wait_for("animation_end", self)
      self.sprite.animation = nil
    end
    wend.prefab("door").on_open(self)
  end,
}
