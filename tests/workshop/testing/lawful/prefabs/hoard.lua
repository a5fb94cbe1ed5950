return { extends = "chest", fields = { kind = { type = "integer", default = 1 } }, on_open = require("scenes").play }
