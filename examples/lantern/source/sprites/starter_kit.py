"""What the game of `wend new` has and the sample lacks: a boss, more doors, switches and pick-ups, and a way down."""

from kit.picture import Picture, grid, symmetric
from kit.sheet import Sheet
from sprites.items import HEART, centred
from sprites.monsters import flashed
from sprites.props import sinking_door
from tiles.dungeon_props import crystals
from tiles.plants import TALL_GRASS
from tiles.textures import bricks, planks

CROWN = "z......z yz....zy yyz..zyy yyyzzyyy yyyyyyyv yjyyyyvu oooooooo"
EYE = "kk.... kkkk.. wwkkkk wwwkkw wwwkkw .wwww."


def _king(squash: float, mouth: int = 2) -> Picture:
    rx, ry = 19 + squash, 15 - squash
    cy = 48 - ry
    body = Picture(48, 48).ball(24, cy, rx, ry, "bccj").crop(0, 0, 48, 46).crop(0, 0, 48, 48)
    body.paste(grid("..www .www. ww... w...."), 29 - rx, cy - ry + 5)
    body.paste(grid(EYE), 15, cy - 5).paste(grid(EYE).mirrored(), 27, cy - 5)
    body.oval(24, cy + 6, 6, mouth, "k").paste(grid("ww....ww w......w"), 20, cy + 6 - mouth)
    return body.paste(symmetric(CROWN).crop(-1, -1, 18, 9).outlined(), 15, cy - ry - 6).outlined()


def king_slime() -> Sheet:
    sheet = Sheet("king_slime", (24, 40)).add("idle", [_king(squash) for squash in (0, 1, 0, -1)], 200)
    sheet.add("walk", [_king(squash) for squash in (2, 0, -2, 0)], 110)
    sheet.add("attack", [_king(3), _king(-2, 4)], 150, once=True)
    return sheet.add("hurt", [flashed(_king(2)), _king(2, 4)], [70, 200], once=True)


def _plain_door() -> Picture:
    leaf = Picture(32, 32, planks("mnno")).turned()
    for y in (4, 23):
        leaf.slab(0, y, 32, 5, "k123").box(2, y + 2, 28, 1, lambda x, _: "4" if x % 5 == 3 else ".")
    return leaf.box(15, 0, 2, 32, "k")


def _cracked_wall() -> Picture:
    wall = Picture(32, 32, bricks("Kaab", 8, 4)).box(0, 28, 32, 4, lambda _, y: "21Kk"[y - 28])
    for crack in (
        [(17, 0), (14, 7), (18, 13), (13, 20), (16, 27)],
        [(18, 13), (24, 15), (27, 22)],
        [(14, 7), (8, 10), (5, 16)],
        [(13, 20), (8, 24)],
    ):
        wall.line([(x + 1, y) for x, y in crack], "c").line(crack, "k", 2)
    return wall


def _tuft() -> Picture:
    tuft = Picture()
    for x, y in ((1, 1), (7, 2), (4, 4), (1, 7), (7, 7)):
        tuft.paste(grid(TALL_GRASS), x, y)
    return tuft.outlined("d")


def things() -> list[Sheet]:
    boss_door = _plain_door().swapped("mno", "muv").slab(9, 8, 14, 16, "koyz")
    boss_door.paste(symmetric(".kkk kkkk kvkk kkkk .kk. .kkk .k.k"), 12, 12)
    block = Picture(16, 24).slab(0, 12, 16, 12, "k112").slab(0, 3, 16, 14, "k34w").slab(4, 6, 8, 8, "2bcj")
    base = Picture(16, 24).slab(1, 16, 14, 8, "k123")
    off, on = (base.copy().paste(crystals(ramp), 0, 3) for ramp in ("acj", "uxy"))
    orbs = [Picture().ball(8, 8, size, size, "QRw").outlined("P") for size in (3.5, 4.2)]
    return [
        sinking_door("door", _plain_door()),
        sinking_door("boss_door", boss_door),
        Sheet("cracked_wall", (16, 16)).add("idle", [_cracked_wall()]),
        Sheet("block", (8, 16)).add("idle", [block]),
        Sheet("crystal", (8, 16)).add("off", [off]).add("on", [on]),
        Sheet("grass", (8, 8)).add("idle", [_tuft()]),
        Sheet("orb", (8, 8)).add("idle", orbs, 90),
    ]


def add_icons(icons: Sheet) -> None:
    bomb = Picture().ball(7.5, 9.5, 5, 5, "Kabc").box(7, 3, 2, 2, "4").paste(grid("..zx qq.."), 8, 1).outlined()
    arrows = Picture()
    for x in (3, 9):
        arrows.paste(grid(".w. 4w3 4w3 .q. .q. .q. .q. .q. vqv vqv v.v"), x, 2 + x // 9)
    container = grid(HEART).crop(-3, -4, 16, 16).outlined("y").outlined("o").outlined()
    boss_key = symmetric("z..z zzyy yyvv yyvu .yyy ...y ...y ...y ...y ...y ...y").paste(grid("yyo ... yyo"), 5, 8)
    for name, icon in (("bomb", bomb), ("arrows", arrows.outlined()), ("boss_key", centred(boss_key))):
        icons.add(name, [icon])
    icons.add("heart_container", [container, container.swapped("yo", "zy")], 300)


def stairway() -> Picture:
    """Three tiles by two, with steps going down in the middle of the front."""
    picture = Picture(48, 32).box(3, 8, 42, 23, bricks("1223", 8, 4)).slab(1, 2, 46, 9, "K34w").box(3, 11, 42, 2, "_")
    picture.slab(12, 9, 24, 22, "K344").box(16, 13, 16, 18, lambda _, y: "kkkkkkKKk11K221332"[y - 13])
    for x, y in ((2, 4), (5, 8), (3, 12), (38, 2), (41, 6), (40, 26), (4, 26)):
        picture.paste(grid("hg. gff .e."), x, y)
    return picture.outlined("K")
