-- Something to read.
return {
  fields = { text = { type = "text", default = "", description = "What it says." } },
  collider = { solid = true, type = { "sprite", "collidable" } },
  sprite = {},
  on_interact = function(self)
    if self.text ~= "" then wend.say(self.text) end
  end,
}
