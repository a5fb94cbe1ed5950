return {
  extends = "sprite",
  sprite = require("wend.default_sprite"),
  orbit = { radius = 32, period = 240 },
}
