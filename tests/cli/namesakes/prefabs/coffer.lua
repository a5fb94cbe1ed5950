return {
  extends = "chest",
  fields = {
    gives = { type = "string", default = "key" },
    amount = { type = "number", default = -0.5 },
    money = { type = "integer", default = 5 },
  },
}
