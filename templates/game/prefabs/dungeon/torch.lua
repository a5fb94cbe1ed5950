-- The lamp lights it. It is a switch too: set what it `opens`.
return { extends = "torch", sprite = { sheet = "art/torch.json" }, collider = { width = 12, height = 12 } }
