-- Someone who is against the party. It harms nobody until the game says how.
return {
  extends = "character",
  collider = { type = { "sprite", "collidable", "character", "enemy" } },
}
