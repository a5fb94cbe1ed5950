"""The art, sounds and maps of the game that `wend new` makes: a few of the sample's pictures, laid out afresh."""

import shutil
from dataclasses import replace
from pathlib import Path

from kit.sheet import Sheet
from kit.tiled import ObjectId
from kit.tileset import COLUMNS, Stamp, Tileset
from maps import tmx
from maps.area import Area
from maps.landscape import woods
from maps.shapes import blob, moved, read_plan, rect, trail
from sprites import hero, items, people, props
from tiles import indoors, outdoors

HOUSE = """
    ####################
    ##==========##====##
    ##==w====w==##====##
    ##B.B.......##....##
    ##..........##....##
    ##..........##..####
    ##..........==..==##
    ##..........==..==##
    ##................##
    ##................##
    ##l......m.......r##
    #########..#########
    #########..#########"""
FURNITURE = {"w": "window", "B": "bookcase", "l": "plant", "r": "barrel"}


def _borrow(tileset: Tileset, source: Tileset, terrains: str, stamps: str) -> None:
    def copy(number: int, to: int) -> int:
        tile = source.tiles[number]
        later = [copy(frame, tileset.reserve(1, 1)) for frame in tile.frames[1:]]
        properties = {name: value for name, value in tile.properties.items() if name == "ground"}
        tileset.tiles[to] = replace(tile, properties=properties, frames=[to, *later] if later else [])
        return to

    for name in terrains.split():
        tileset.terrains[name] = {
            corners: [copy(number, tileset.reserve(1, 1)) for number in numbers]
            for corners, numbers in source.terrains[name].items()
        }
    for name in stamps.split():
        stamp = source.stamps[name]
        first = tileset.reserve(stamp.width, stamp.height)
        tiles = {(x, y): copy(number, first + y * COLUMNS + x) for (x, y), number in stamp.tiles.items()}
        tileset.stamps[name] = Stamp(tiles, stamp.width, stamp.height, stamp.above)


def _tileset() -> Tileset:
    tileset = Tileset("tiles")
    _borrow(tileset, outdoors.outdoors(), "grass road river", "red_house oak bush rock tuft daisies poppies")
    _borrow(tileset, indoors.indoors(), "boards rafters", "plaster_wall mat " + " ".join(FURNITURE.values()))
    return tileset


def _meadow(tileset: Tileset) -> Area:
    area = Area("meadow", 30, 20, tileset, "")
    area.fill("grass")
    area.paint("road", trail(2.4, (11, 9), (11, 11), (15, 12), (19, 11), (23, 8)), 3)
    area.paint("river", blob(21, 15, 4.2, 1.9, 0.2))
    area.prop("red_house", (11, 8))
    area.exit("house", (11, 8), "up")
    area.put("spawn", (12, 11), "start", facing="right")
    area.put("gardener", (16, 9), "gardener")
    area.put("cat", (8, 12), "cat")
    area.put("crate", (14, 14), "garden_crate")
    area.put_all("coin", (17, 12), (19, 11), (21, 10), (23, 8), (5, 8), (25, 12))
    area.prop("oak", (19, 7), (6, 15))
    area.prop("bush", (7, 8), (8, 8), (14, 8), (4, 10))
    area.prop("rock", (16, 16), (25, 6))
    woods(area, rect(-1, 0, 32, 23) - rect(2, 4, 26, 16), "oak")
    area.scatter("daisies poppies tuft tuft", area.cells, 0.12, "details")
    return area


def _house(tileset: Tileset) -> Area:
    area, plan = Area("house", 20, 13, tileset, ""), read_plan(HOUSE)
    area.fill("boards")
    area.tile("plaster_wall", moved((moved(plan["#"], 0, 1) & area.cells) - plan["#"], 0, 1), "faces")
    area.paint("rafters", plan["#"])
    area.tile("mat", plan["m"], "details")
    for sign, furniture in FURNITURE.items():
        area.prop(furniture, *plan[sign])
    area.exit("meadow", (9, 12), "down", (2, 1))
    area.put("gate", (14, 6), "gate", (2, 2))
    area.put("plate", (4, 7), "plate", opens=ObjectId(len(area.objects)))
    area.put("crate", (8, 7), "crate")
    area.put_all("coin", (14, 3), (15, 3), (16, 3))
    return area


def _sheets() -> list[Sheet]:
    walker = Sheet("hero", hero.FEET)
    hero.add_common_moves(walker, hero.HERO)
    sheets = {sheet.name: sheet for sheet in (*people.people(), *props.props(), *items.items())}
    for tag, name in zip(sheets["floor_switch"].tags, ("off", "on")):
        tag["name"] = name
    for old, new in (("elder", "gardener"), ("floor_switch", "plate"), ("shutter", "gate")):
        sheets[old].name = new
    return [walker, *(sheets[name] for name in ("elder", "cat", "crate", "floor_switch", "shutter", "items"))]


def save_starter(folder: Path, sounds: Path) -> None:
    tileset = _tileset()
    tileset.save(folder / "maps/tilesets")
    for area in (_meadow(tileset), _house(tileset)):
        tmx.save_area(area, folder / "maps")
    for sheet in _sheets():
        sheet.save(folder / "art")
    (folder / "sounds").mkdir(exist_ok=True)
    for name in ("coin", "switch", "step_grass", "step_wood"):
        shutil.copy(sounds / f"{name}.wav", folder / "sounds")
