-- The game's settings. Distances are pixels, speeds pixels a second, and times seconds.
---@type Settings
return {
  id = "my-game", -- Names the folder of the player's saves, so keep it once the game is out.
  title = "My game",
  view = { 320, 180 },
  start = { map = "maps/meadow.tmx", at = "start" },
  hero = { extends = "playable", speed = 90, sprite = { sheet = "art/hero.json", shadow = 12 } },
  grounds = {
    grass = { footsteps = "sounds/step_grass.wav" },
    dirt = { speed = 1.2, footsteps = "sounds/step_grass.wav" },
    wood = { footsteps = "sounds/step_wood.wav" },
    water = { blocks = { "character", "rigid_body" } },
  },
}
