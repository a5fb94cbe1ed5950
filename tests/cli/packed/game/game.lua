return { title = "Tom & <Jerry>", start = { map = "maps/room.tmx" } }
