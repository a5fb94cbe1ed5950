-- It wanders, and chases whoever comes near.
return {
  extends = "enemy",
  speed = 32,
  sprite = { sheet = "art/slime.json", shadow = 12 },
  combat = {
    health = 2,
    contact = 1,
    loot = { { prefab = "coin", chance = 0.5 }, { prefab = "heart", chance = 0.3 } },
  },
  ai = { calm = "wander", alert = "chase", sight = 56, roam = 24 },
}
