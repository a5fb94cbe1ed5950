-- It gives back one heart.
return {
  extends = "item",
  heals = 2,
  sprite = { sheet = "art/items.json", animation = "heart", shadow = 8 },
  collider = { width = 10, height = 10 },
}
