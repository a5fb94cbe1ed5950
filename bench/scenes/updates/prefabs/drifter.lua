return {
  on_update = function(self) self.x = self.x + 0.25 end,
}
