"""The insides of houses."""

from kit.picture import Picture, chance, framed, grid
from kit.terrain import Spot, add_terrain
from kit.tileset import Tileset
from sprites.fire import flame
from tiles.street import barrel
from tiles.textures import COBBLES, bricks, planks, stones

BOTTLE = ".o. .w. wRv Rvu vvu"


def add_shades(tileset: Tileset) -> None:
    """The shadows that walls cast on the floor to their south and east."""
    tileset.add("shade_north", Picture().box(0, 0, 16, 5, "_"))
    tileset.add("shade_west", Picture().box(0, 0, 4, 16, "_"))
    tileset.add("shade_corner", Picture().box(0, 0, 16, 5, "_").box(0, 0, 4, 16, "_"))


def _rafters(spot: Spot) -> str:
    return "mqppponm"[int(spot.depth)] if spot.depth < 8 else "k"


def _rug(colors: str, width: int, height: int) -> Picture:
    def paint(x: int, y: int) -> str:
        inset = min(x - 3, y - 2, width - 4 - x, height - 3 - y)
        if inset < 0:
            return "r" if 2 < y < height - 3 and y % 2 and inset > -3 else "."
        if inset < 6:
            return colors[(0, 2, 0, 2 * ((x + y) % 4 < 2), 0, 2)[inset]]
        diamond = int(abs(x - width / 2 + 0.5) + abs(y - height / 2 + 0.5) * 1.5)
        return colors[2] if diamond in (2, 3, 9) else colors[0] if diamond % 8 in (5, 6) else colors[1]

    return Picture(width, height, paint)


def _shelves(books: bool) -> Picture:
    picture = Picture(32, 32).slab(0, 0, 32, 32, "mnop").box(1, 1, 30, 3, "p")
    for y in (6, 14, 22):
        picture.box(3, y, 26, 7, "m").box(3, y + 7, 26, 1, "p")
        for x in range(4, 27, 3 if books else 5):
            ramp = ("uvR", "abc", "efh", "oyz", "PQR")[int(chance(x, y) * 5)]
            if books:
                tall = 5 + int(chance(y, x) * 2)
                picture.box(x, y + 7 - tall, 2, tall, ramp[1]).box(x + 2, y + 7 - tall, 1, tall, ramp[0]).dot(
                    x, y + 3, "q"
                )
            else:
                picture.paste(grid(BOTTLE).swapped("uvR", ramp), x + 1, y + 2)
    return picture


def _hearth(frame: int) -> Picture:
    picture = Picture(32, 48).box(3, 0, 26, 20, "K").box(4, 0, 24, 20, stones(COBBLES, "1234").wrapped)
    picture.box(0, 18, 32, 26, "K").box(1, 19, 30, 24, bricks("1234")).slab(0, 15, 32, 6, "mnop").slab(
        0, 41, 32, 6, "K234"
    )
    picture.oval(16, 32, 9, 8, "k").box(7, 32, 18, 10, "k").box(8, 38, 16, 4, "u")
    picture.paste(flame(7, 9, frame + 2), 9, 32).paste(flame(10, 14, frame), 13, 27).slab(9, 39, 14, 4, "mnno")
    return picture.paste(grid(BOTTLE).swapped("uvR", "abc"), 5, 11)


def _add_furniture(tileset: Tileset) -> None:
    bed = Picture(32, 32).slab(4, 0, 24, 9, "mnop").slab(5, 6, 22, 24, "m4ww").slab(9, 7, 14, 7, "34ww")
    bed.box(6, 17, 20, 11, lambda x, y: "bc"[(x // 4 + y // 4) % 2]).box(6, 15, 20, 2, "j").slab(4, 26, 24, 6, "mnop")
    tileset.add("bed", bed, solid=(4, 0, 24, 31))
    table = Picture(32, 32).box(3, 24, 27, 7, "_").slab(3, 20, 4, 10, "mnnn").slab(25, 20, 4, 10, "mnnn")
    table.slab(1, 5, 30, 19, "mnpq").box(11, 6, 10, 19, lambda x, y: "v" if x in (12, 19) else "w" if y < 22 else "4")
    table.oval(16, 14, 4, 3, "3").ball(16, 12, 3, 2, "opq").paste(grid("ww. cbc cb."), 24, 10)
    tileset.add("table", table.paste(grid(".y. .x. .w. .w. oyo"), 4, 8), solid=(1, 6, 30, 23))
    stool = Picture().box(4, 9, 2, 5, "n").box(10, 9, 2, 5, "n").oval(8, 8, 5, 3.5, "o").ball(8, 7, 5, 3, "uvvx")
    tileset.add("stool", stool.outlined("m").shadowed(8, 13, 6, 3), solid=(3, 6, 10, 8))
    tileset.add("counter", Picture(16, 16, planks("mnno")).slab(-2, 0, 20, 9, "moqr").box(0, 15, 16, 1, "m"), "wall")
    tileset.add("bookcase", _shelves(True), "wall")
    tileset.add("shelves", _shelves(False), "wall")
    tileset.add("hearth", [_hearth(frame) for frame in range(4)], "wall", milliseconds=130)
    tileset.add("barrel", barrel(), solid=(2, 4, 12, 11))
    plant = grid("...h..h... .h.gh.g.h. .ghfggfhg. hgfgffgfgh .fefeefef. ..xxxxxv.. ...vvvu... ...xvvu... ...vvuu...")
    tileset.add("plant", framed(plant, outline="m").shadowed(8, 14, 6, 2), solid=(3, 6, 10, 9))
    sack = Picture().ball(8, 10, 6, 5, "opqr").paste(grid("r.qq .qp. nnnn"), 6, 2).outlined("m")
    tileset.add("sack", sack, solid=(2, 5, 12, 10))


def indoors() -> Tileset:
    tileset = Tileset("indoors")
    tileset.add_variants("boards", [Picture(16, 16, planks("oppq", seed)) for seed in range(4)], "wood")
    tileset.add_variants("flags", [Picture(16, 16, bricks("2334", 8, 8, seed)) for seed in range(3)], "stone")
    add_terrain(tileset, "rafters", _rafters, "wall", shape="square")
    for name, paper in (("plaster_wall", "rrrrrqrr"), ("green_wall", "ffffegef"), ("blue_wall", "44443w34")):
        wall = Picture(16, 32, lambda x, _: paper[x % 8]).box(0, 0, 16, 3, "_").slab(-2, 19, 20, 4, "mopq")
        tileset.add(name, wall.slab(0, 22, 8, 10, "mnoo").slab(8, 22, 8, 10, "mnoo"), "wall")
    add_shades(tileset)
    pane = (
        Picture(32, 32)
        .slab(7, 3, 18, 15, "mnop")
        .box(10, 6, 12, 9, lambda x, y: "n" if x == 16 or y == 10 else "jw"[(x + y) % 7 < 2])
    )
    curtain = grid("vxvu vxvu vxvu vxvu vxu. vxu. vxu. yyo. vxu. vxvu vxvu")
    tileset.add("window", pane.paste(curtain, 6, 4).paste(curtain.mirrored(), 22, 4).box(5, 3, 22, 1, "m"))
    sea = Picture(16, 32).slab(1, 4, 14, 12, "moyz").box(3, 6, 10, 8, lambda _, y: "j" if y < 11 else "b")
    tileset.add("painting", sea.paste(grid(".w.. .ww. .www nnnn"), 6, 8))
    tileset.add("red_rug", _rug("uvy", 64, 48))
    tileset.add("blue_rug", _rug("abj", 64, 48))
    tileset.add("mat", Picture(32, 16).slab(2, 3, 28, 13, "efgg").box(6, 7, 20, 4, lambda x, y: "ig"[(x + y) % 2]))
    _add_furniture(tileset)
    return tileset
