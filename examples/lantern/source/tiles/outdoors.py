"""The tileset of the village and the wilds."""

from kit.tileset import Tileset
from tiles.buildings import add_buildings
from tiles.land import add_land
from tiles.plants import add_plants
from tiles.street import add_street


def outdoors() -> Tileset:
    tileset = Tileset("outdoors")
    for add in (add_land, add_plants, add_buildings, add_street):
        add(tileset)
    return tileset
