return { extends = "item", name = "coin", money = 1, collider = { width = 8, height = 8 } }
