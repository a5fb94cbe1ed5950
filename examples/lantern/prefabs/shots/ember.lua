-- The moth's fire is slow enough to walk round.
---@type Prefab
return { extends = "fireball", speed = 70, range = 240 }
