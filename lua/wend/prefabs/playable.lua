-- A character made to be played: it touches everything.
return {
  extends = "character",
  collider = { type = { "sprite", "collidable", "character", "player" }, check_against = { "all" } },
}
