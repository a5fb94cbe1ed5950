return { extends = "enemy", name = "dummy", facing = "left", combat = { health = 50, steady = true } }
