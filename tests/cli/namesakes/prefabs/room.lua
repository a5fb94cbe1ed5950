return {
  extends = "room",
  fields = { confines = { type = "boolean", default = true }, resets = { type = "integer", default = 3 } },
}
