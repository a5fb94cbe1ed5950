return { extends = "enemy", display_name = "Cave bat", combat = { health = 30, attack = 1, agility = 1 } }
