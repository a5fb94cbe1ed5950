local cast = require "scripts.cast"

---@type Prefab
return {
  extends = "friendly",
  sprite = { sheet = "art/shopkeeper.json", shadow = 12 },
  -- It reaches over the counter, so that a customer can talk to her.
  collider = { x = -16, y = -4, width = 32, height = 26, solid = false },
  on_interact = function()
    wend.say("Everything for the adventurer! Except mothballs. Sold out, would you believe.", cast.marigold)
    wend.shop { "herb", "potion", "ether", "shield", title = "The Wick and Kettle" }
  end,
}
