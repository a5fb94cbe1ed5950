-- Someone who is on the party's side.
return {
  extends = "character",
  collider = { type = { "sprite", "collidable", "character", "friendly" } },
}
