return { extends = "enemy", combat = { health = 3, contact = 1, experience = 4 }, ai = { calm = "wander" }, speed = 30 }
