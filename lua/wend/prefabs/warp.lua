-- A door, a stairwell or a teleporter.
return {
  collider = { type = { "warp" }, check_against = { "leader" } },
  warp = {},
}
