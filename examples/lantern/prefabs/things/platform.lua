-- Every platform in this game looks the same, so this replaces the built-in prefab, and extends it.
return { extends = "platform", sprite = { sheet = "art/platform.json" } }
