-- Leave a gap two tiles wide in a wall, and fill it with this. A bomb breaks it.
return {
  extends = "cracked_wall",
  sprite = { sheet = "art/cracked_wall.json" },
  collider = { width = 32, height = 32 },
  debris = "#2f68b4",
}
