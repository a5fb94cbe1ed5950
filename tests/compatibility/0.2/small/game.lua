-- A game that is held to a console's limits, which then also give it its view.
return { machine = "psp", start = { map = "room.tmx", at = { x = 24, y = 24 } } }
