return {
  extends = "friendly",
  speed = 40,
  sprite = { sheet = "art/cat.json", shadow = 10 },
  -- A hook may wait, so this one runs for as long as the cat is about.
  on_spawn = function(self)
    local x, y = self.x, self.y
    while self.alive do
      self:walk_to(x + math.random(-32, 32), y + math.random(-24, 24))
      wend.wait(1 + math.random() * 2)
    end
  end,
  on_interact = function(self)
    self:jump(0, 0, { height = 8, seconds = 0.3 })
    wend.say("Mrrp!")
  end,
}
