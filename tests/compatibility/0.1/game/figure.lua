local rows = { "down", "left", "right", "up" }

return {
  sheet = "art/figure.png", frame_width = 16, frame_height = 24, origin_x = 8, origin_y = 22,
  animations = {
    idle = { frames = { 1 }, directions = rows },
    walk = { frames = { 2, 3, 4, 1 }, fps = 8, directions = rows },
    attack = { frames = { 1, 2, 3 }, fps = 15, loops = false },
  },
}
