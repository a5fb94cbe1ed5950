return {
  extends = "item",
  collider = { width = 8, height = 8 },
  on_contact = function(self)
    wend.inventory.earn(1)
    self:destroy()
  end,
}
