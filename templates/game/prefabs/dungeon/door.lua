-- Switches and torches open it, and so does `opens_when = "cleared"`.
return { extends = "door", sprite = { sheet = "art/door.json" }, collider = { width = 32, height = 32 } }
