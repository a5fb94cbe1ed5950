return {
  extends = "chest",
  gives = { "a", "list" },
  give = "one slip from a field",
  on_open = function(self) wend.saved.found = self.gives[2] end,
}
