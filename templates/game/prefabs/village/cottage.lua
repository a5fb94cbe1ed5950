-- A whole house. To go in, put a warp on the tile before its door, with `when_pushing` up.
return {
  sprite = { sheet = "art/cottage.json" },
  collider = { solid = true, x = -37, y = -40, width = 74, height = 48 },
}
