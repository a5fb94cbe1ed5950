---@type Prefab
return {
  extends = "monster",
  sprite = { sheet = "art/skeleton.json" },
  speed = 36,
  display_name = "Skeleton",
  combat = { health = 9, attack = 2, experience = 6, contact = 1, weapon = "arrow" },
  ai = { calm = "stand", alert = "keep_distance", sight = 104, distance = 72, rest = 2 },
}
