return {
  extends = "friendly",
  fields = { tag = { type = "string" } },
  combat = { health = 4 },
  on_interact = function(self)
    self.chats = (self.chats or 0) + 1
    if wend.party.has(self) then wend.party.remove(self) else wend.party.add(self) end
  end,
}
