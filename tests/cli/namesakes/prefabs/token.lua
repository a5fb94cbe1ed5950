return {
  extends = "item",
  fields = {
    gives = { type = "string", default = "key" },
    money = { type = "integer", default = 5 },
    heals = { type = "boolean", default = true },
  },
}
