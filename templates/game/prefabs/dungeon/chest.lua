-- In the map, set what it `gives`, or its `money`.
return { extends = "chest", sprite = { sheet = "art/chest.json" } }
