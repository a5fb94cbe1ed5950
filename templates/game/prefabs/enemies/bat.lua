-- It flies over pits, circles, and swoops.
return {
  extends = "enemy",
  speed = 50,
  flying = true,
  sprite = { sheet = "art/bat.json", shadow = 8 },
  hurt_box = { x = -8, y = -20, width = 16, height = 24 },
  combat = { health = 1, contact = 1, loot = { { prefab = "heart", chance = 0.5 } } },
  ai = { calm = "wander", alert = { "circle", { move = "charge", distance = 72 }, "rest" } },
}
