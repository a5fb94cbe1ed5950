---@type Prefab
return {
  extends = "projectile",
  sprite = { sheet = "art/magic_bolt.json" },
  light = { radius = 28, color = "#eb96c8", shadows = false },
  range = 128,
}
