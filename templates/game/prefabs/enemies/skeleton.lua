-- It keeps its distance, and shoots.
return {
  extends = "enemy",
  speed = 30,
  sprite = { sheet = "art/skeleton.json", shadow = 12 },
  hurt_box = { x = -7, y = -16, width = 14, height = 22 },
  combat = {
    health = 3,
    contact = 1,
    weapon = { projectile = "bone_arrow", sound = "sounds/arrow.ogg" },
    loot = { { prefab = "coin" } },
  },
  ai = { alert = "keep_distance", sight = 112, rest = 2 },
}
