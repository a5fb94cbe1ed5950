return { extends = "enemy", speed = 60, ai = { sight = 200 }, combat = { health = 2, contact = 1 } }
