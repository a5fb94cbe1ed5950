-- Put it in the wall of a `room`: it is shut until the enemies there are beaten.
return { extends = "shutter", sprite = { sheet = "art/shutter.json" }, collider = { width = 32, height = 32 } }
