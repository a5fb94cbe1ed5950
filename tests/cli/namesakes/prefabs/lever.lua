return {
  extends = "switch",
  lever = true,
  fields = { by_blow = { type = "boolean", default = true }, off_after = { type = "number", default = 0.1 } },
}
