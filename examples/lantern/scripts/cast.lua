-- Who speaks. Each is the last argument of `wend.say` or `wend.ask`.
---@type table<string, AskOptions>
return {
  wren = { name = "Wren", portrait = "art/portraits/hero.png" },
  sable = { name = "Sable", portrait = "art/portraits/mage.png" },
  clementine = { name = "Clementine", portrait = "art/portraits/slime.png" },
  tallow = { name = "Elder Tallow", portrait = "art/portraits/elder.png" },
  marigold = { name = "Marigold", portrait = "art/portraits/shopkeeper.png" },
  pip = { name = "Pip", portrait = "art/portraits/child.png" },
  bram = { name = "Bram", portrait = "art/portraits/fisher.png" },
}
