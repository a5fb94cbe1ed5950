-- A switch that the hero throws by hand.
return {
  extends = "switch",
  lever = true,
  sprite = { sheet = "art/lever.json", layer = "sorted" },
  collider = { solid = true, width = 12, height = 8 },
}
