---@type Prefab
return {
  extends = "projectile",
  sprite = { sheet = "art/fireball.json" },
  light = { radius = 32, color = "#ffb060", shadows = false },
}
