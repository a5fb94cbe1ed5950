-- What the common enemies share.
---@type Prefab
return {
  extends = "enemy",
  sprite = { shadow = 14 },
  combat = {
    contact = true,
    loot = { { prefab = "coin", chance = 0.7 }, { prefab = "heart", chance = 0.3 } },
  },
  ai = { calm = "wander" },
}
