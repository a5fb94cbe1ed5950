-- Someone who is on the party's side. It stands still unless it has an `ai`, a `path` or someone that it `follows`.
return {
  extends = "character",
  collider = { type = { "sprite", "collidable", "character", "friendly" } },
}
