return {
  extends = "trigger",
  fields = { kind = { type = "integer", default = 1 } },
  once = true,
  persistent = true,
  on_trigger = require("scenes").play,
}
