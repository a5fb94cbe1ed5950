-- A switch for a sword, an arrow or a boomerang.
return { extends = "switch", by_blow = true, sprite = { sheet = "art/crystal.json" } }
