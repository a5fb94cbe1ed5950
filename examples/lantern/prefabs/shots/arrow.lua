---@type Prefab
return { extends = "projectile", sprite = { sheet = "art/arrow.json" }, speed = 120 }
