-- Break it, or lift it and throw it. In the map, set what it `drops`.
return { extends = "pot", sprite = { sheet = "art/pot.json" }, collider = { width = 14, height = 12 } }
