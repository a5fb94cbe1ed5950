-- It slides a tile at a time.
return { extends = "block", sprite = { sheet = "art/block.json" } }
