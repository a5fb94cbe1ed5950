return {
  extends = "friendly",
  on_interact = function(self)
    if #wend.party.members < 4 then wend.party.add(wend.spawn("settler", { name = "twin", x = self.x, y = self.y })) end
  end,
}
