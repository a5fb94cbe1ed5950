"""What stands about the village."""

from kit.picture import Picture, framed, grid
from kit.tileset import Tileset
from tiles.textures import COBBLES, planks, round_wall, shingles, stones

GRAVE = "..4444.. .4w4433. 44424332 44222332 43323332 43323332 43333332 g3333322 fg3322gf"


def barrel() -> Picture:
    picture = Picture()
    for y in range(12, 3, -1):
        radius = 6.4 if 5 < y < 11 else 5.5
        picture.oval(8, y, radius, 3, round_wall("1234" if y in (6, 11) else "mnop", 8, radius))
    return picture.oval(8, 4, 5.5, 3, "q").oval(8, 4, 4.3, 2, lambda x, _: "n" if x % 3 == 0 else "o").outlined("m")


def _well() -> Picture:
    picture = Picture(32, 48)
    for y in range(40, 32, -1):
        picture.oval(16, y, 13, 6, stones(COBBLES, "1234").wrapped)
    picture.oval(16, 32, 13, 6, "4").oval(16, 32, 9.5, 4, "K").oval(16, 34, 7, 2, "b").dot(13, 33, "j")
    picture.box(4, 16, 2, 17, "o").box(26, 16, 2, 17, "n").box(6, 21, 20, 2, "n").box(15, 21, 1, 6, "q")
    picture.slab(13, 26, 6, 5, "mnop").polygon([(6, 5), (25, 5), (30, 17), (1, 17)], shingles("muvx", 3, 16))
    return picture.outlined("K").shadowed(17, 42, 15, 6)


def _stall() -> Picture:
    picture = Picture(48, 48).box(3, 16, 2, 22, "o").box(43, 16, 2, 22, "n").box(2, 32, 44, 14, planks("mnop"))
    picture.slab(1, 29, 46, 9, "nopq")
    for x in (6, 12, 18):
        picture.paste(grid(".j. jcb jcb .c. b.b"), x, 30)
    for x, y in ((27, 30), (31, 31), (35, 30), (39, 31), (29, 33), (36, 33)):
        picture.paste(grid("yx. xvu .u."), x, y)
    for x in range(1, 47):
        ramp = "uvx" if (x - 1) // 6 % 2 else "4ww"
        picture.box(x, 4, 1, 15 + (0 < (x - 1) % 6 < 5), lambda _, y: ramp[0 if y > 15 else 2 if y < 7 else 1])
    return picture.outlined("m").shadowed(25, 44, 24, 4)


def _boat() -> Picture:
    hull = [(2, 14), (12, 7), (43, 7), (45, 14), (43, 21), (12, 21)]
    picture = (
        Picture(48, 32).polygon([(x, y + 5) for x, y in hull], lambda _, y: "w" if y == 23 else "u").polygon(hull, "q")
    )
    picture.polygon([(6, 14), (13, 9), (42, 9), (43, 14), (42, 19), (13, 19)], planks("mnno")).box(13, 9, 30, 3, "_")
    picture.box(18, 9, 4, 11, "p").box(33, 9, 4, 11, "p").line([(14, 16), (40, 12)], "r")
    return picture.outlined("m").line([(1, 21), (11, 28), (24, 28)], "j").line([(29, 28), (45, 28)], "j")


def _add_fences(tileset: Tileset) -> None:
    post = Picture().slab(5, 1, 6, 13, "mopr").box(6, 14, 6, 2, "_")
    rails = Picture().slab(-2, 3, 20, 4, "moop").slab(-2, 8, 20, 4, "moop").box(0, 13, 16, 2, "_")
    tileset.add("fence", rails.copy().paste(post), solid=(0, 4, 16, 11))
    tileset.add("fence_west", rails.crop(0, 0, 8, 16).mirrored().crop(-8, 0, 16, 16).paste(post), solid=(5, 0, 11, 15))
    tileset.add("fence_east", rails.crop(0, 0, 8, 16).crop(0, 0, 16, 16).paste(post), solid=(0, 0, 11, 15))
    tileset.add("fence_side", Picture().slab(6, -2, 4, 20, "moop").paste(post), solid=(5, 0, 6, 16))


def add_street(tileset: Tileset) -> None:
    _add_fences(tileset)
    tileset.add("well", _well(), solid=(3, 28, 26, 18), above=2)
    tileset.add("stall", _stall(), solid=(1, 30, 46, 16), above=2)
    tileset.add("boat", [_boat(), _boat().crop(0, 1, 48, 32)], milliseconds=780)
    tileset.add("barrel", barrel(), solid=(2, 4, 12, 11))
    tileset.add("grave", framed(grid(GRAVE), outline="K").shadowed(9, 14, 7, 2), solid=(3, 6, 10, 9))
    lamp = grid(
        "...1... ..121.. .12221. 1111111 .1zzy1. .1zwy1. .1yyx1. ..111.." + " ...2..." * 15 + " ..321.. .32211."
    )
    tileset.add("lamp_post", framed(lamp, 16, 32).shadowed(8, 30, 6, 2), solid=(4, 24, 8, 7), above=1)
    board = Picture().slab(1, 2, 14, 13, "mpqr").paste(grid("..nn.. ..ww.. .wvvw. wvRvvu wvvvvu .uuuu."), 5, 5)
    tileset.add("shop_sign", Picture(16, 32).slab(6, 6, 4, 25, "mnoo").paste(board, 0, 7), solid=(5, 24, 6, 7), above=1)
    net = Picture(32, 32).polygon(
        [(3, 11), (28, 11), (27, 23), (16, 27), (4, 23)],
        lambda x, y: "w" if (x + y) % 4 == 0 else "3" if (x - y) % 4 == 0 else ".",
    )
    net.slab(1, 7, 4, 24, "mnop").slab(27, 7, 4, 24, "mnop").slab(0, 9, 32, 3, "mooo")
    tileset.add("net", net.ball(10, 25, 2, 2, "vxy").ball(22, 25, 2, 2, "vxy"), solid=(1, 24, 30, 7), above=1)
    tent = Picture(48, 48).polygon([(24, 6), (45, 30), (45, 44), (2, 44), (2, 30)], lambda x, _: "Q" if x < 24 else "P")
    tent.polygon([(24, 20), (44, 44), (3, 44)], "R").polygon([(24, 26), (31, 44), (17, 44)], "K").box(23, 2, 2, 19, "o")
    for x, y in ((11, 26), (33, 22), (38, 30), (17, 17)):
        tent.paste(grid(".y. yzy .y."), x, y)
    tileset.add("tent", tent.outlined("K").shadowed(25, 43, 24, 5), solid=(2, 24, 44, 21), above=1)
