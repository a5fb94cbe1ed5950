-- What the king slime shoots.
return { extends = "projectile", speed = 70, sprite = { sheet = "art/orb.json" } }
