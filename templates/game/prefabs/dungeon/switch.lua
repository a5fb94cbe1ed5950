-- A plate, for the hero, a block or a crate to weigh down.
return { extends = "switch", sprite = { sheet = "art/plate.json" } }
