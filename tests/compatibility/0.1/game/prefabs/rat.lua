return {
  extends = "enemy",
  display_name = "Rat",
  sprite = require "figure",
  speed = 40,
  combat = { health = 3, agility = 5, contact = 1, experience = 4, money = 2, takes = { fire = 2 } },
  ai = { sight = 48 },
}
