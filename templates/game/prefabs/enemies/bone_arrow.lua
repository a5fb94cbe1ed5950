-- What a skeleton shoots.
return { extends = "projectile", speed = 120, sprite = { sheet = "art/arrow.json" } }
