-- One more heart, for good.
return {
  extends = "heart_container",
  adds = 2,
  sprite = { sheet = "art/items.json", animation = "heart_container", shadow = 10 },
}
