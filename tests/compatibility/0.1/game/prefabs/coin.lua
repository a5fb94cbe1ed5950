return {
  extends = "item",
  fields = {
    worth = { type = "integer", default = 1, description = "What it pays." },
    metal = { type = "string", default = "gold", choices = { "gold", "tin" } },
    rival = { type = "entity" },
    jingle = { type = "file" },
  },
  persistent = true,
  collider = { width = 8, height = 8 },
  on_contact = function(self)
    wend.inventory.earn(self.worth)
    self:destroy()
  end,
}
