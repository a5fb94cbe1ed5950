return {
  extends = "friendly",
  on_interact = function(self)
    if not wend.inventory.remove("horn") then return end
    wend.saved.horns, wend.saved.summoned = wend.saved.horns + 1, wend.saved.summoned + 1
    wend.spawn("ogre", { x = self.x, y = self.y })
    wend.say("It comes!")
  end,
}
