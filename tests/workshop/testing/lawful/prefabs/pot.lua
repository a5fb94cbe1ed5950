return { extends = "rigid_body", fields = { tag = { type = "string" } }, liftable = true }
