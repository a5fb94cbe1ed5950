-- Someone who is against the party. It harms nobody until the game says how.
return {
  extends = "character",
  fields = {
    battle = { type = "battle", description = "The turn-based battle that its touch starts, or a prefab to fight." },
  },
  collider = { type = { "sprite", "collidable", "character", "enemy" } },
}
