-- Biscuit sleeps on the shore until she is found, and then follows the party home.
---@type Prefab
return {
  extends = "friendly",
  display_name = "Biscuit",
  sprite = { sheet = "art/cat.json", shadow = 10 },
  collider = { x = -4, y = -3, width = 8, height = 6 },
  speed = 35,
  on_spawn = function(self)
    if wend.quests.status("cat") ~= "finished" and not wend.party.has(self) then self.sprite.animation = "sleep" end
  end,
  on_interact = function(self)
    self.sprite.animation = nil
    if wend.party.has(self) or wend.quests.status("cat") == "finished" then return wend.say("Mrrp.") end
    wend.say("It is Pip's cat. She looks you over, and decides that you will do.")
    wend.party.add(self)
    wend.quests.advance("cat", "found")
  end,
}
