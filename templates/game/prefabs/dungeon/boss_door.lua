-- It needs the big key.
return { extends = "door", key = "boss_key", sprite = { sheet = "art/boss_door.json" } }
