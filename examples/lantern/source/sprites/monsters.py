"""What the party fights on the way."""

import math
from collections.abc import Callable

from kit.palette import COLORS
from kit.picture import Picture, grid, symmetric
from kit.sheet import DIRECTIONS, Sheet
from sprites.figure import WALK, Figure

Poser = Callable[[str, str, int], Picture]  # From a facing (never left), a move and a frame.
MOVES = {"idle": (4, 200), "walk": (4, 120), "attack": (3, 130)}

SKELETON = Figure(
    {
        "down": """
            ....wwww44.... ...wwwwww44... ..wwwwwwww43.. ..wwwwwww443.. ..wKKKwwKKK3..
            ..wKxKwwKxK3.. ..4wKwKKwK43.. ...4wwww443... ....wKwK4K.... ....444433....""",
        "right": """
            ....wwww4..... ...4wwwwwww... ..44wwwwwwww.. ..44wwwwwwww.. ..34wwwwKKKw..
            ..344wwwKKxw.. ...344wwwKwwK. ....334wwwww.. ......4wKwK... ......34444...""",
        "up": """
            ....wwww44.... ...wwwwww44... ..wwwww3ww43.. ..wwww3ww443.. ..wwwww34443..
            ..4wwww44443.. ..4444444333.. ...44444333... .....3333.....""",
    },
    "K4wdeK34",
    skin="w4",
)
BAT_BODY = ".Q.. .QQ. .QRQ .QQQ .QyK .QQQ ..Pw ...P"
BAT_WINGS = (
    "QQ..... PRQQ... PPPRQ.. .PPPPQ. .P.PPPQ .....PP",
    "....... ....... ..QQQQ. QQRPPPQ PPPPPPP P.P.P..",
    "....... ....... ....... ....QQQ ..QRPPP .QPPPP. QPP.P.. QP.....",
)


def flashed(picture: Picture) -> Picture:
    colors = "".join(COLORS).replace("k", "")
    return picture.swapped(colors, "w" * len(colors))


def monster(name: str, feet: tuple[int, int], pose: Poser) -> Sheet:
    sheet = Sheet(name, feet)
    for facing in DIRECTIONS:

        def drawn(move: str, frame: int) -> Picture:
            return pose("right", move, frame).mirrored() if facing == "left" else pose(facing, move, frame)

        for move, (count, milliseconds) in MOVES.items():
            sheet.add(
                f"{move}_{facing}", [drawn(move, frame) for frame in range(count)], milliseconds, move == "attack"
            )
        sheet.add(f"hurt_{facing}", [flashed(drawn("hurt", 0)), drawn("hurt", 0)], [70, 200], once=True)
    return sheet


def _slime(ramp: str, friendly: bool) -> Poser:
    def pose(facing: str, move: str, frame: int) -> Picture:
        squash, hop = {
            "idle": ((0, 0), (0.6, 0), (0, 0), (-0.6, 0)),
            "walk": ((1.5, 0), (-1, 2), (0, 4), (-0.6, 1)),
            "attack": ((2.2, 0), (-1.6, 6), (1.5, 0)),
            "hurt": ((2, 0),),
        }[move][frame]
        rx, ry = 7 + squash, 6 - squash
        cy = 24 - ry - hop
        picture = (
            Picture(24, 24)
            .ball(12, cy, rx, ry, ramp)
            .box(0, 23 - hop, 24, 2, "w")
            .crop(0, 0, 24, 23 - hop)
            .crop(0, 0, 24, 24)
        )
        picture.paste(grid(".h hh").swapped("h", ramp[2]), 11, cy - ry - 1).paste(
            grid(".ww w.."), 13 - rx + 1, cy - ry + 2
        )
        if friendly:
            picture.paste(grid("hh.g .hgf ..f."), 11, cy - ry - 3)
        if facing != "up":
            face = (
                ("k....k k....k R.kk.R" if friendly else "k....k wk..kw ..kk..")
                if move != "hurt"
                else "k....k .k..k. k....k"
            )
            picture.paste(grid(face), 9 + (facing == "right") * 3, cy - 1)
        return picture.outlined()

    return pose


def _bat(facing: str, move: str, frame: int) -> Picture:
    beat = (0, 1, 2, 1)[frame]
    wing = grid(BAT_WINGS[beat])
    body = symmetric(BAT_BODY).swapped("yKw", "QQP" if facing == "up" else "vKw" if move == "attack" else "yKw")
    picture = Picture(24, 24).paste(wing, 2, 5 - beat).paste(wing.mirrored(), 15, 5 - beat)
    return picture.paste(body, 8 + (facing == "right"), 4 - beat + (move == "attack") * frame * 2).outlined()


def _beetle(facing: str, move: str, frame: int) -> Picture:
    picture = Picture(24, 24)
    stride = (1, 0, -1, 0)[frame] if move != "idle" else 0
    gape = 1 if move == "attack" and frame != 1 else 0
    bob = move == "idle" and frame > 1
    if facing == "right":
        for index, x in enumerate((5, 9, 13)):
            picture.line([(x, 18), (x + stride * (-1) ** index, 22)], "1", 2)
        picture.ball(17, 18, 3.5, 3, "K12").line([(19, 17), (21, 14 - gape), (21, 11 - gape)], "q", 2).dot(18, 18, "y")
        picture.ball(9.5, 15 + bob, 7.5, 5.5, "muvvx").box(3, 19, 13, 1, "m").paste(grid(".ww w.."), 6, 11 + bob)
        return picture.paste(grid("yy...y yo...o"), 7, 15 + bob).outlined()
    for index, y in enumerate((11, 15, 19)):
        swing = stride * (-1) ** index
        picture.line([(6, y), (3, y + 1 + swing)], "1", 2).line([(17, y), (20, y + 1 - swing)], "1", 2)
    shell = Picture(24, 24).ball(12, 12, 7, 6.5, "muvvx").box(12, 6, 1, 12, "m").paste(grid(".ww w.."), 7, 8)
    shell.paste(grid("yy.....yo yo.....oo"), 8, 12)
    head = symmetric("..1122 .11222 .1y111 ..K111 ..qq.. .qr... ..qr..")
    if facing == "up":
        return picture.paste(head.turned(2).swapped("y", "1"), 6, 4 - gape).paste(shell, 0, 3 + bob).outlined()
    return picture.paste(shell, 0, bob).paste(head, 6, 15 + gape).outlined()


def _ghost(facing: str, move: str, frame: int) -> Picture:
    top = 2 + (0, 1, 2, 1)[frame]
    picture = Picture(24, 24)
    for x in range(5, 19):
        hem = 17 + round(math.sin(x * 1.3 + frame * math.pi / 2) * 1.3)
        picture.box(
            x, top + 7, 1, hem - 7, lambda px, y: "c" if y > top + hem - 2 else "j" if px > 15 or y > top + 12 else "w"
        )
    picture.ball(12, top + 7, 7, 7, "jww").oval(11, top + 9, 5, 4, "w")
    reach = 4 if move == "attack" else 0
    picture.oval(4, top + 11 - reach, 2, 1.6, "w").oval(20, top + 11 - reach, 2, 1.6, "j")
    if facing != "up":
        mouth = " ..aaaa.. ..aRRa.. ...RR..." if move == "attack" else " ........ ...aa..."
        picture.paste(grid("aa....aa ay....ya aa....aa" + mouth), 8 + (facing == "right") * 2, top + 5)
    return picture.outlined("a")


def _skeleton(facing: str, move: str, frame: int) -> Picture:
    aiming = move == "attack"
    body = SKELETON.pose(
        facing,
        WALK[frame] if move == "walk" else 0,
        "forward" if aiming else "swing",
        crouch=move == "hurt" or move == "idle" and frame > 1,
    )
    bow = Picture(13, 13).line([(6, 1), (6 - (aiming and frame < 2) * (2 + frame), 6), (6, 11)], "4")
    bow.paste(Picture(13, 13).line([(6, 1), (8, 3), (9, 6), (8, 9), (6, 11)], "p").outlined("m"))
    if aiming and frame < 2:
        bow.line([(3, 6), (12, 6)], "r")
    picture = Picture(32, 32)
    if facing == "up":
        return picture.paste(bow.turned(3) if aiming else bow, 10 if aiming else 16, 4 if aiming else 16).paste(
            body, 8, 4
        )
    picture.paste(body, 8, 4)
    return (
        picture.paste(bow.turned(), 10, 17)
        if aiming and facing == "down"
        else picture.paste(bow, 16 if aiming else 14, 15)
    )


def monsters() -> list[Sheet]:
    return [
        monster("slime", (12, 22), _slime("PQQR", False)),
        monster("slime_friend", (12, 22), _slime("xyyz", True)),
        monster("bat", (12, 22), _bat),
        monster("beetle", (12, 20), _beetle),
        monster("ghost", (12, 23), _ghost),
        monster("skeleton", (16, 26), _skeleton),
    ]
