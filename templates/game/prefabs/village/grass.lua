-- A sword cuts it.
return { extends = "grass", sprite = { sheet = "art/grass.json" }, drops = "heart", chance = 0.2 }
