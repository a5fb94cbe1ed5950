-- In the map, `opens` names the gate that it works.
return {
  extends = "switch",
  sprite = { sheet = "art/plate.json" },
}
