-- What chests, doors, switches and the like sound like.
---@type DungeonSounds
return {
  fanfare = "sounds/fanfare.ogg",
  pick_up = "sounds/pick_up.ogg",
  unlock = "sounds/unlock.ogg",
  door = "sounds/door.ogg",
  secret = "sounds/secret.ogg",
  switch = "sounds/switch.wav",
  tick = "sounds/tick.ogg",
  ignite = "sounds/whoosh.ogg",
  push = "sounds/push.ogg",
  smash = "sounds/smash.ogg",
  cut = "sounds/cut.ogg",
}
