-- The game of format_1.rec, a recording that must go on playing. Do not change either.
return {
  title = "Recorded",
  start = { map = "room.tmx", at = "start" },
  actions = { blink = { keys = { "B" } } },
}
