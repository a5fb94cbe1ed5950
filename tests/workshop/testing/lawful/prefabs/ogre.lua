return {
  extends = "enemy",
  collider = { solid = false },
  flying = true,
  combat = { health = 9, contact = 2 },
  ai = { phases = { { below = 0.5, speed = 20 } } },
  speed = 30,
  on_health = function(_, health)
    if health == 0 then wend.saved.summoned = wend.saved.summoned - 1 end
  end,
}
