return {
  extends = "enemy",
  name = "ogre",
  speed = 40,
  hurt_box = { x = -12, y = -24, width = 24, height = 28 },
  combat = { health = 20, contact = true, steady = true },
  ai = {
    sight = 200,
    alert = { "fan", "charge", { move = "hop", times = 2 }, "circle", "teleport" },
    phases = { { below = 0.5, alert = { { move = "ring", count = 12 }, "spiral", "retreat", "approach", "rest" } } },
  },
}
