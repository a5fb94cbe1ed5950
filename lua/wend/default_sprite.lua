-- What a hero looks like until the game gives it a sprite.
local directions = { "down", "left", "right", "up" }

return {
  sheet = "wend/art/hero.png",
  frame_width = 16,
  frame_height = 24,
  origin_y = 22,
  shadow = 12,
  animations = {
    idle = { frames = { 1 }, directions = directions },
    walk = { frames = { 2, 3, 4, 1 }, fps = 8, directions = directions },
  },
}
