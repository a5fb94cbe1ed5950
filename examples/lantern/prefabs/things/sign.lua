local story = require "scripts.story"

---@type Prefab
return {
  fields = { text = { type = "string", default = "", description = "What it says. %{attack} is that action's key." } },
  sprite = { sheet = "art/sign.json" },
  collider = { width = 14, height = 8, solid = true },
  on_interact = function(self) wend.say(self.text, { values = story.keys() }) end,
}
