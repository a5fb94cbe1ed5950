-- Placed once, it is solid, and hides whoever walks behind it.
return { sprite = { sheet = "art/tree.json" }, collider = { solid = true, width = 28, height = 16 } }
