return {
  extends = "friendly",
  fields = { kind = { type = "integer", default = 1 } },
  on_interact = require("scenes").play,
}
