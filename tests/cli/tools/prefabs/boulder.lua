return { extends = "projectile", collider = { width = 20, height = 20 } }
