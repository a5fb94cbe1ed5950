-- Three bombs.
return {
  extends = "item",
  gives = "bombs",
  amount = 3,
  sprite = { sheet = "art/items.json", animation = "bomb", shadow = 8 },
  collider = { width = 10, height = 10 },
}
