return {
  extends = "door",
  fields = { key = { type = "string" }, opens_when = { type = "string", default = "dawn" } },
}
