-- Five arrows.
return {
  extends = "item",
  gives = "arrow",
  amount = 5,
  sprite = { sheet = "art/items.json", animation = "arrows", shadow = 8 },
  collider = { width = 10, height = 10 },
}
