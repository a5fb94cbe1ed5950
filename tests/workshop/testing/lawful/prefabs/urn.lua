return { extends = "pot", persistent = true, keeps_place = true }
