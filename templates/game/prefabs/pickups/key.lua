-- A small key, to leave lying or for an enemy to drop.
return {
  extends = "item",
  gives = "key",
  sprite = { sheet = "art/items.json", animation = "key", shadow = 8 },
  collider = { width = 10, height = 10 },
}
