-- A game that has the names of the dungeon's prefabs and fields for purposes of its own.
return {
  controls_hint = false,
  start = { map = "maps/start.tmx" },
  hero = { extends = "playable", combat = { health = 9, weapon = "attack" } },
  items = { key = {} },
}
