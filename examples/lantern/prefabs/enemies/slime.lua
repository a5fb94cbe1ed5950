---@type Prefab
return {
  extends = "monster",
  sprite = { sheet = "art/slime.json" },
  speed = 32,
  display_name = "Slime",
  combat = { health = 4, attack = 1, agility = 6, experience = 2 },
}
