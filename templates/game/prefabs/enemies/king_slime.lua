-- A boss. It goes through the moves of `alert` again and again, and changes them at half its health.
local ring = { move = "ring", skill = { projectile = "orb" }, sound = "sounds/whoosh.ogg" }
local rest = { move = "rest", seconds = 1.5 }

return {
  extends = "enemy",
  display_name = "King Slime",
  speed = 36,
  persistent = true, -- Once beaten, it stays gone.
  sprite = { sheet = "art/king_slime.json", shadow = 36 },
  collider = { width = 28, height = 14 },
  hurt_box = { x = -18, y = -22, width = 36, height = 30 },
  combat = {
    health = 12,
    contact = 1,
    steady = true,
    recovery = 0.5,
    boss_bar = true,
    loot = { { prefab = "heart_container" } },
  },
  ai = {
    sight = 320,
    alert = { { move = "hop", times = 2 }, ring, rest },
    phases = {
      {
        below = 0.5,
        alert = { { move = "summon", prefab = "slime", sound = "sounds/roar.ogg" }, "charge", rest, ring, rest },
      },
    },
  },
}
