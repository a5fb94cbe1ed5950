--- Plays one of art/effects.json's animations at a place.
---@param x number
---@param y number
---@param name string
return function(x, y, name)
  wend.spawn({
    sprite = { sheet = "art/effects.json", animation = name, layer = "above" },
    on_animation_end = wend.Entity.destroy,
  }, { x = x, y = y, floor = wend.party.leader.floor })
end
