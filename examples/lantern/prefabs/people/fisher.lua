local cast = require "scripts.cast"
local story = require "scripts.story"

---@type Prefab
return {
  extends = "friendly",
  sprite = { sheet = "art/fisher.json", shadow = 12 },
  speed = 60,
  ai = { pause = 3 },
  on_interact = function(self)
    if story.stage() == "home" then return wend.say("I can hear their bells. Run, Wren!", cast.bram) end
    self.chats = (self.chats or 0) + 1
    if self.chats % 2 == 1 then
      wend.say("One day I stay ashore with a bad knee, and look. Pacing doesn't help. I've checked.", cast.bram)
    else
      wend.say("Folk leave all sorts in chests up the side roads. There's a shield on the western bluff.", cast.bram)
    end
  end,
}
