return { extends = "pal", persistent = true, keeps_place = true, ai = { calm = "wander" } }
