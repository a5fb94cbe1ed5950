-- A floor that moves along a path.
return {
  collider = { type = { "sprite", "collidable" }, passes_walls = true },
  sprite = { layer = "ground" },
  platform = {},
  flying = true,
}
