return {
  extends = "door",
  sprite = { sheet = "art/gate.json" },
}
