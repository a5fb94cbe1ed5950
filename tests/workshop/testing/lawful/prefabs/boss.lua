return { extends = "rat", persistent = true, fields = { kind = { type = "integer" } }, on_die = require("scenes").play }
