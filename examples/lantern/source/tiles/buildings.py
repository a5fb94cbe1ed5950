"""Houses, the lighthouse and the temple's gate. Each has its door in the middle of its bottom row."""

import math

from kit.palette import DARKER
from kit.picture import Paint, Picture, chance, grid, symmetric
from kit.tileset import Box, Tileset
from sprites.fire import flame
from tiles.textures import COBBLES, bricks, round_wall, shingles, stones

MOTH_CREST = """
    y.......y... yyy......y.. yzyyy.....y. yzkzyyy...yy .yzzyyyyy.yz
    .yyyyyyyyyyz ..oooyyyyyyz ...yyyyyo.yz ...yzyyo..oy ....yyo....o"""


def window(shutter: str) -> Picture:
    picture = Picture(18, 15).slab(0, 1, 5, 9, "m" + shutter).slab(13, 1, 5, 9, "m" + shutter).box(4, 0, 10, 11, "m")
    picture.box(5, 1, 8, 9, lambda x, y: "n" if x == 9 or y == 5 else "j" if (x + y) % 7 in (0, 1) else "b")
    picture.slab(3, 10, 12, 4, "mnop").box(4, 14, 12, 1, "_")
    return picture.paste(grid(".R..w..v.. fvfgyfgRfg .e.f..e.f."), 4, 8)


def door(ramp: str = "mnop") -> Picture:
    picture = Picture(18, 22).oval(9, 8, 9, 8, "3").box(0, 8, 18, 14, "3").oval(9, 8, 7, 6, "k").box(2, 8, 14, 14, "k")
    boards: Paint = lambda x, y: ramp[1] if x % 4 == 2 else ramp[3] if x % 4 == 3 else ramp[2]
    picture.oval(9, 9, 6, 6, boards).box(3, 9, 12, 11, boards).box(3, 9, 5, 1, "1").box(3, 16, 5, 1, "1")
    for y in range(8, 20, 4):
        picture.box(0, y, 2, 1, "2").box(16, y, 2, 1, "2")
    return picture.paste(grid("zy yo"), 11, 12).box(1, 20, 16, 2, "4").box(1, 21, 16, 1, "2")


def house(columns: int, roof: str, shutter: str, timbered: bool) -> Picture:
    width, middle = columns * 16, columns * 8
    picture = Picture(width, 80).box(width - 4, 52, 4, 28, "_").box(3, 44, width - 6, 36, "m")
    if timbered:
        picture.box(4, 44, width - 8, 30, lambda x, y: "r" if chance(x // 3, y // 2) < 0.2 else "w")
        for x in (4, middle - 13, middle + 10, width - 7):
            picture.box(x, 44, 3, 30, lambda px, _: "onn"[(px - x) % 3])
        picture.box(4, 71, width - 8, 2, "n")
    else:
        picture.box(4, 44, width - 8, 30, bricks("pqrw", 8, 5))
    picture.box(4, 73, width - 8, 6, stones(COBBLES, "1234").wrapped).box(4, 49, width - 8, 4, "_")
    for offset in (23, 41)[: (columns - 3) // 2]:
        picture.paste(window(shutter), middle - offset - 9, 56).paste(window(shutter), middle + offset - 9, 56)
    picture.paste(door(), middle - 9, 58)

    top = Picture(width, 80).polygon([(8, 11), (width - 9, 11), (width - 2, 47), (1, 47)], shingles(roof, 13, 36))
    top.line([(8, 11), (1, 47)], roof[3], 2).line([(width - 9, 11), (width - 2, 47)], roof[1], 2)
    top.box(7, 9, width - 14, 4, lambda x, y: roof[1] if y == 12 or x % 6 == 0 else roof[3 if y == 9 else 2])
    top.box(1, 47, width - 2, 2, lambda _, y: "on"[y - 47])
    top.polygon([(middle + 2, 30), (middle + 19, 46), (middle, 46)], "_")
    top.polygon([(middle, 37), (middle + 12, 51), (middle - 13, 51)], "r").box(middle - 13, 51, 26, 2, "n")
    gable = [(middle - 15, 52), (middle - 1, 36), (middle, 36), (middle + 14, 52)]
    top.line([(x, y - 2) for x, y in gable], roof[0], 7).line([(x, y - 2) for x, y in gable], roof[3], 4)
    top.line(gable, "n", 2).oval(middle, 46, 3.5, 3.5, "m").ball(middle, 46, 2.5, 2.5, "xyz")
    top.box(width - 17, 15, 4, 8, "_").box(width - 27, 4, 10, 17, "K").box(width - 26, 5, 8, 15, bricks("1234", 4, 3))
    top.slab(width - 28, 1, 12, 6, "K234").box(width - 25, 3, 6, 2, "k")
    return picture.paste(top.outlined("m"))


def lighthouse(lit: bool, frame: int = 0) -> Picture:
    picture = Picture(80, 144)

    def disc(y: float, radius: float, paint: Paint) -> None:
        picture.oval(40, y, radius, radius * 0.28, paint)

    for y in range(134, 120, -1):
        disc(y, 31, lambda px, py: DARKER[c] if (c := stones(COBBLES, "1234").wrapped(px, py)) and px > 57 else c)
    disc(120, 31, "4")
    disc(120, 28, "3")
    for y in range(120, 45, -1):
        radius = 15 + (y - 45) * 0.125
        ramp = "uuvvx" if (y - 46) // 15 % 2 == 0 else "334ww"
        disc(y, radius, round_wall("mmuuu" if y < 51 else ramp, 40, radius))
    for y in (45, 44, 43):
        disc(y, 23, round_wall("K123", 40, 23))
    disc(42, 23, "3")
    picture.box(27, 20, 26, 23, "K")
    picture.box(
        28, 21, 24, 20, lambda x, y: ("x" if abs(x - 39.5) < 9 else "y") if lit else "b" if (x + y) % 11 < 2 else "a"
    )
    picture.paste(flame(14, 17, frame, "yzww") if lit else Picture(), 34, 21).slab(34, 37, 12, 5, "mnop")
    picture.box(31, 21, 1, 20, "K").box(48, 21, 1, 20, "K")
    for step in range(19):
        x, foot = 40 + math.cos(step * math.pi / 18) * 21.5, 42 + math.sin(step * math.pi / 18) * 5
        picture.box(int(x), int(foot) - 7, 1, 7, "K" if step % 2 == 0 else ".")
    picture.line([(40 + math.cos(a / 10) * 21.5, 35 + math.sin(a / 10) * 5) for a in range(33)], "1")
    for y in range(18, 7, -1):
        radius = 17 * math.sqrt((y - 7) / 11) ** 1.5
        disc(y, radius, round_wall("uuvvx", 40, radius))
    picture.ball(40, 4, 2.5, 2.5, "oyz")
    for y in (68, 98):
        picture.paste(
            grid(".KKKK. KzzyyK KzyyyK KyyyxK KyyxxK KKKKKK 444444").swapped("zyx", "zyx" if lit else "baa"), 37, y
        )
    return picture.paste(door("abcj"), 31, 121).outlined("K").shadowed(44, 135, 35, 9)


def column(height: int, broken: bool = False) -> Picture:
    fluted: Paint = lambda x, _: "34w4343232"[x - 3]
    picture = Picture(16, height).box(3, 5, 10, height - 10, fluted).slab(1, height - 7, 14, 6, "2234")
    if broken:
        picture.polygon([(3, 5), (6, 2), (9, 5), (12, 4), (12, 7), (7, 8), (3, 7)], "4")
        picture.paste(grid("gh. fgf .f. ef. .e."), 3, 8)
    else:
        picture.slab(1, 1, 14, 8, "234w").box(3, 9, 10, 2, "_")
    return picture.outlined("K")


def temple_gate() -> Picture:
    picture = (
        Picture(144, 96).box(7, 34, 130, 61, "K").box(8, 35, 128, 59, bricks("K123", 16, 8)).box(8, 42, 128, 6, "_")
    )
    picture.polygon([(72, 2), (138, 30), (5, 30)], "4").polygon([(72, 8), (122, 29), (21, 29)], bricks("1222", 8, 4))
    picture.box(
        3, 30, 138, 12, lambda x, y: "w43"[y - 30] if y < 33 else "2" if y > 39 or y > 34 and x % 6 < 2 else "3"
    )
    picture.paste(symmetric(MOTH_CREST), 60, 16).slab(4, 87, 136, 8, "1234")
    picture.oval(72, 68, 17, 17, "3").box(55, 68, 34, 27, bricks("2334", 34, 6))
    picture.oval(72, 69, 12, 13, "k").box(60, 69, 24, 26, lambda _, y: "k" if y < 88 else "K" if y < 92 else "1")
    for x in (10, 34, 94, 118):
        picture.box(x + 13, 48, 4, 39, "_").paste(column(52), x, 41)
    for x in (5, 9, 28, 47, 101, 112, 116, 133):
        for y in range(28, 38 + int(chance(x) * 26), 3):
            picture.paste(grid("hg. gff .e."), x + chance(x, y) * 3, y)
    return picture.outlined("K")


def _around_door(width: int, height: int, top: int, margin: int) -> list[Box]:
    side = width // 2 - 8 - margin
    return [
        (margin, top, width - 2 * margin, height - top - 16),
        (margin, height - 16, side, 16),
        (width // 2 + 8, height - 16, side, 16),
    ]


def add_buildings(tileset: Tileset) -> None:
    for name, columns, roof, shutter, timbered in (
        ("red_house", 5, "muvx", "efg", True),
        ("blue_house", 5, "Kabc", "uvx", False),
        ("thatched_house", 5, "nopq", "abc", True),
        ("shop", 7, "defg", "uvx", True),
        ("hall", 7, "KPQR", "abc", False),
    ):
        tileset.add(name, house(columns, roof, shutter, timbered), solid=_around_door(columns * 16, 80, 32, 3), above=2)
    tileset.add("lighthouse", lighthouse(False), solid=(9, 112, 62, 30), above=7)
    tileset.add(
        "lighthouse_lit",
        [lighthouse(True, frame).crop(16, 0, 48, 112) for frame in range(4)],
        above=7,
        milliseconds=130,
    )
    tileset.add("temple_gate", temple_gate(), solid=_around_door(144, 96, 32, 4), above=2)
    tileset.add("column", column(48), solid=(1, 34, 14, 13), above=2)
    tileset.add("broken_column", column(32, True), solid=(1, 18, 14, 13), above=1)
