"""The meadow, with the mage's grove joined to its west edge and the shore to its east edge."""

import json
from pathlib import Path

from kit.tileset import SIZE, Tileset
from maps.area import Area
from maps.landscape import (
    bridge,
    cliff,
    garden,
    ledge,
    margin,
    overgrow,
    pier,
    seal_edge,
    shade_under,
    spread,
    straightened,
    woods,
)
from maps.shapes import Cells, blob, grown, noise, patches, rect, trail

PLACES = {"meadow": (0, 0), "grove": (-36, 96), "shore": (200, 116)}  # Each one's top left in the world, in cells.
CAVE_MOUTH, CAVE_EXIT, TEMPLE = (58, 42), (98, 14), (146, 17)
LOOKOUT, BLUFF, KNOLL = (158, 160), (42, 146), (156, 84)  # The feet of the steps up three hills.

MAIN_ROAD = (
    (130, 199),
    (130, 191),
    (122, 181),
    (127, 169),
    (139, 158),
    (137, 144),
    (126, 133),
    (125, 121),
    (117, 111),
    (108, 110),
    (96, 110),
    (86, 106),
    (72, 109),
    (62, 100),
    (66, 88),
    (78, 79),
    (76, 67),
    (62, 60),
    (58, 50),
    (58, 43),
)
SIDE_ROADS = (
    ((72, 109), (56, 115), (38, 107), (20, 113), (8, 110), (0, 110)),  # To the grove.
    ((126, 133), (146, 128), (164, 135), (182, 128), (192, 130), (199, 130)),  # To the shore.
    ((127, 169), (110, 163), (96, 166), (84, 166), (72, 166), (56, 160), (43, 152), (42, 147)),  # By the old bridge.
    ((56, 160), (64, 144), (58, 128), (56, 115)),
    ((139, 158), (148, 164), (158, 164), (158, 161)),
    ((125, 121), (138, 108), (142, 94), (154, 89), (156, 85)),
    ((142, 94), (134, 80), (130, 68)),  # To the lake.
    ((66, 88), (48, 82), (34, 74), (32, 69)),  # To the graves.
    ((98, 15), (100, 21), (114, 26), (130, 22), (143, 25), (146, 22)),  # On the highland.
)
RIVER = (
    (114, 60),
    (108, 76),
    (101, 92),
    (102, 104),
    (102, 116),
    (94, 132),
    (82, 146),
    (78, 160),
    (78, 172),
    (68, 186),
    (66, 199),
)
ENEMIES = {
    "slime": (
        (118, 178),
        (131, 172),
        (142, 154),
        (133, 146),
        (150, 131),
        (104, 161),
        (121, 124),
        (172, 136),
        (60, 140),
    ),
    "beetle": ((122, 116), (84, 110), (60, 96), (81, 76), (141, 102), (44, 112), (64, 166), (42, 138)),
    "bat": ((70, 62), (54, 52), (62, 48), (108, 22), (26, 110)),
    "ghost": ((29, 64), (35, 66)),
    "skeleton": ((126, 26), (139, 21), (156, 74)),
}


def _north_of(depth: int, seed: int) -> Cells:
    return {(x, y) for x, y in rect(0, 0, 200, depth + 8) if y < depth + noise(x, 0, 11, seed) * 7}


def _landmarks(area: Area) -> None:
    area.prop("thatched_house", (114, 177))
    area.put("wall", (114, 177), "farm_door")
    garden(area, 104, 174, 7, 6, "cabbage")
    area.prop("barrel", (117, 177))
    area.prop("cherry", *((x + y % 2 * 2, y) for x in (130, 135, 140) for y in (177, 182)))
    area.prop("well", (129, 129))
    garden(area, 26, 60, 13, 9, "")
    area.prop("grave", *((x, y) for x in (28, 30, 34, 36) for y in (62, 65)))
    area.prop("column", (152, 74), (160, 74), (141, 22), (151, 22), (70, 81))
    area.prop("broken_column", (152, 78), (160, 78), (156, 72), (134, 20), (122, 28), (76, 86), (67, 83))
    area.prop("temple_gate", TEMPLE)
    area.prop("boulder", (53, 45), (63, 46), (94, 17))
    area.prop("boat", (124, 62))
    area.prop("lamp_post", (127, 192), (133, 192), (108, 108), (96, 108))
    for left, y, length in ((66, 73, 6), (128, 153, 6), (67, 97, 9), (52, 66, 10), (146, 118, 8), (112, 188, 8)):
        ledge(area, left, y, length)

    area.exit("village/square", (128, 199), "down", (5, 1))
    area.exit("cave/tunnel", CAVE_MOUTH, "up")
    area.exit("cave/cavern", CAVE_EXIT, "up")
    area.exit("temple/hall", TEMPLE, "up")
    for name, at in (("village", (132, 188)), ("crossroads", (123, 134)), ("grove", (71, 112)), ("cave", (61, 44))):
        area.sign(name, at)
    area.put("slime_friend", (110, 110), "slime_friend")
    area.put("spawn", (119, 113), "bridge_road", facing="left")
    area.put("trigger", (CAVE_MOUTH[0] - 1, CAVE_MOUTH[1] + 1), "cave_mouth", (3, 1))
    area.put("brazier", (143, 19), lit=True)
    area.put("brazier", (149, 19), lit=True)
    for name, at, item in (
        ("lookout", (158, 152), "potion"),
        ("bluff", (40, 138), "shield"),
        ("ruin", (156, 76), "charm"),
        ("graves", (32, 62), "ether"),
        ("lake", (129, 66), "herb"),
    ):
        area.put("treasure", at, f"{name}_chest", item=item)
    for kind, places in ENEMIES.items():
        area.put_all(kind, *places)
    for thing in area.objects:
        area.taken |= grown({(thing.box[0] // SIZE, thing.box[1] // SIZE)}, 2)


def _meadow(tileset: Tileset) -> Area:
    area = Area("wilds/meadow", 200, 200, tileset, "meadow")
    roads = trail(3.2, *MAIN_ROAD).union(*(trail(2.6, *road) for road in SIDE_ROADS))
    water = (
        trail(6, *RIVER) | blob(116, 59, 15, 8) | blob(172, 110, 7, 4) | blob(28, 176, 9, 5) | blob(114, 146, 5, 3.5)
    )
    hills = straightened(blob(158, 153, 9, 6) | blob(41, 138, 12, 7) | blob(156, 76, 11, 7), LOOKOUT, BLUFF, KNOLL)
    hills |= blob(88, 92, 6, 4) | blob(145, 141, 4, 3) | blob(176, 178, 9, 5) | blob(86, 60, 7, 4) | blob(78, 124, 7, 4)
    highland = straightened(_north_of(37, 1), CAVE_MOUTH)
    peak = straightened(_north_of(7, 2), CAVE_EXIT)
    clearings = (
        grown(roads, 2) | grown(hills | water) | blob(112, 177, 11, 6) | blob(136, 179, 9, 6) | blob(32, 64, 9, 7)
    )
    clearings |= blob(146, 19, 8, 5)
    border = margin(area, 3) - grown(roads)
    forest = (patches(area.cells, 11, 0.57, 5) | blob(40, 100, 30, 22) | blob(70, 62, 16, 12)) - clearings
    forest -= trail(4, (40, 108), (36, 96), (48, 82))

    area.fill("grass")
    shade_under(area, forest | border | patches(area.cells, 5, 0.8, 6))
    area.paint("road", roads, 3)
    area.paint("paving", blob(146, 20, 6, 3.5) | blob(156, 76, 4.5, 3.5) | blob(72, 84, 4, 3), 3)
    wet = area.paint("river", water)
    area.paint("deep", wet - grown(area.cells - wet, 3), 3)
    cliff(area, highland | hills)
    cliff(area, peak, "peak ")
    area.tile("steps", {LOOKOUT, BLUFF, KNOLL}, "stairs")
    area.tile("cave_mouth", {CAVE_MOUTH, CAVE_EXIT}, "stairs")
    area.taken |= {(x + dx, y - dy) for x, y in (LOOKOUT, BLUFF, KNOLL) for dx in (0, 1) for dy in range(8)}
    bridge(area, 98, 109, 9)
    bridge(area, 74, 165, 9)
    open_water = wet - grown(area.cells - wet) - grown(set(area.layer("timber").tiles))
    area.tile("lily", patches(open_water, 1, 0.95, 8))
    _landmarks(area)

    autumn, north = blob(160, 104, 36, 28), rect(-1, 0, 202, 72)
    woods(area, border | forest - autumn - north)
    woods(area, forest & autumn, "oak maple maple")
    woods(area, forest & north, "pine pine pine dark_oak")
    area.scatter("oak oak pine", area.cells - grown(area.taken), 0.022)
    area.scatter("reeds", grown(wet), 0.16, "details")
    overgrow(area)
    area.put("encounters", (54, 68), "old_road", (32, 28), battles="swarm, undergrowth", steps=18)
    seal_edge(area, 0, 109, 3)
    seal_edge(area, 199, 129, 3)
    return area


def _grove(tileset: Tileset) -> Area:
    area = Area("wilds/grove", 36, 28, tileset, "meadow")
    path = trail(2.6, (35, 14), (29, 14), (23, 15), (17, 13))
    forest = rect(-1, 0, 38, 31) - blob(16, 15, 12, 8.5, 0.2) - grown(path)
    area.fill("grass")
    shade_under(area, forest)
    area.paint("road", path | blob(16, 13, 3.5, 2.5), 3)
    area.paint("river", blob(10, 18, 4.5, 3.2, 0.1))
    area.tile("lily", {(9, 18), (11, 19)})
    area.prop("tent", (16, 10))
    area.prop("cherry", (11, 11), (22, 11), (22, 21))
    area.prop("log", (13, 14))
    area.prop("broken_column", (7, 13), (17, 21))
    area.put("mage", (18, 12), "mage", facing="down")
    area.put("brazier", (16, 13), "campfire", lit=True)
    area.put("treasure", (8, 13), "grove_chest", item="ether")
    area.put("spawn", (33, 14), "from_meadow", facing="left")
    woods(area, forest, "dark_oak dark_oak oak")
    area.scatter("bluebells bluebells mushrooms daisies", area.cells, 0.2, "details")
    overgrow(area, 0.5)
    seal_edge(area, 35, 13, 3)
    return area


def _shore(tileset: Tileset) -> Area:
    area = Area("wilds/shore", 40, 30, tileset, "meadow")
    path = trail(2.6, (0, 14), (6, 14), (12, 16))
    sea = rect(32, 0, 8, 30) | rect(0, 26, 40, 4) | blob(32, 24, 12, 7) | blob(36, 8, 7, 8)
    forest = (rect(-1, 0, 5, 21) | rect(0, 0, 22, 4)) - grown(path)
    area.fill("grass")
    shade_under(area, forest)
    area.paint("road", path, 3)
    area.paint("sand", spread(sea, 3) | blob(21, 18, 11, 7), 3, keep_clear=False)
    water = area.paint("sea", sea)
    area.paint("deep", water - grown(area.cells - water, 3), 3)
    cliff(area, straightened(blob(19, 3, 9, 7, 0.2), (18, 11)))
    area.tile("steps", {(18, 11)}, "stairs")
    pier(area, 15, 23, 2, 5)
    area.prop("boat", (18, 27))
    area.prop("net", (11, 21))
    area.prop("barrel", (13, 21))
    area.prop("boulder", (26, 14), (7, 23))
    area.prop("rock", (28, 14), (21, 20))
    area.put("treasure", (19, 6), "shore_chest", item="potion")
    area.sign("shore", (9, 13))
    area.put("cat", (12, 20), "cat")
    area.put("spawn", (2, 14), "from_meadow", facing="right")
    area.put_all("beetle", (18, 17), (24, 16))
    area.put_all("pot", (14, 21), (17, 6))
    area.taken |= rect(17, 6, 4, 8)
    sand = set(area.layer("sand").tiles)
    area.scatter("shell starfish pebbles", sand - grown(area.cells - sand), 0.07, "details")
    area.taken |= sand
    woods(area, forest, "pine oak oak")
    overgrow(area)
    seal_edge(area, 0, 13, 3)
    return area


def wilds(outdoors: Tileset) -> list[Area]:
    return [_meadow(outdoors), _grove(outdoors), _shore(outdoors)]


def save_world(areas: list[Area], folder: Path) -> None:
    maps = [
        {
            "fileName": f"{name}.tmx",
            "x": x * SIZE,
            "y": y * SIZE,
            "width": area.width * SIZE,
            "height": area.height * SIZE,
        }
        for name, (x, y) in PLACES.items()
        for area in areas
        if area.path == f"wilds/{name}"
    ]
    world = {"maps": maps, "onlyShowAdjacentMaps": False, "type": "world"}
    (folder / "wilds/wilds.world").write_text(json.dumps(world, indent=4) + "\n")
