"""The moth that stole the flame: dusky at first, then ablaze."""

import math

from kit.picture import Picture, Point, grid, symmetric
from kit.sheet import Sheet
from sprites.fire import flame
from sprites.monsters import flashed

WIDTH, HEIGHT = 80, 64
FOREWING = ((2, 0), (9, -10), (20, -18), (31, -21), (36, -19), (36, -12), (33, -4), (28, 3), (17, 6), (2, 5))
HINDWING = ((2, 3), (16, 3), (26, 7), (28, 13), (23, 19), (21, 27), (17, 27), (15, 20), (8, 16), (2, 9))
HEAD = """...4www ..4wwww .kkk4ww kvxvkww kvvvk4w kuvuk4w .kkk4ww ..344w4 ....334"""
FEELER = "r.r.r..... .rrqr.r... r.rqqrr... ...r.qqr.. ......rq.. ........q. ........q."
BEATS = ((1, 0), (0.86, -0.2), (0.58, -0.5), (0.8, 0.12), (0.92, 0.3), (1, 0.14))  # Spread and droop.


def _wing(outline: tuple[Point, ...], eye: Point, size: float, spread: float, droop: float) -> Picture:
    def place(x: float, y: float, scale: float = 1) -> Point:
        return 40 + x * spread * scale, 30 + (y + x * droop * 0.5) * scale

    picture = Picture(WIDTH, HEIGHT)
    for scale, color in ((1, "r"), (0.93, "P"), (0.82, "Q"), (0.45, "R"), (0.38, "P")):
        picture.polygon([place(x, y, scale) for x, y in outline], color)
    for x, y in outline[3:-2]:
        picture.line([place(x, y, 0.4), place(x, y)], "P")
    cx, cy = place(*eye)
    for scale, color in ((1, "K"), (0.8, "y"), (0.5, "a")):
        picture.oval(cx, cy, size * scale * spread, size * scale, color)
    return picture.dot(cx - 1, cy - 1, "w").outlined()


def moth(beat: int, ablaze: bool = False) -> Picture:
    spread, droop = BEATS[beat]
    wings = _wing(HINDWING, (17, 11), 3.8, spread, droop / 2).paste(_wing(FOREWING, (23, -8), 6, spread, droop))
    body = Picture(WIDTH, HEIGHT)
    for y, radius in ((50, 2.5), (47, 4), (43, 5), (39, 5.5)):
        body.oval(40, y + 1, radius, 3, "n").ball(40, y, radius, 3, "pqr")
    for step in range(12):
        body.ball(40 + math.cos(step * math.tau / 12) * 6, 29 + math.sin(step * math.tau / 12) * 4.5, 2.6, 2.6, "pqrw")
    body.oval(40, 29, 6, 4, "q").paste(symmetric(HEAD).swapped("uvx", "xyw" if ablaze else "uvx"), 33, 19)
    body = body.paste(grid(FEELER), 28, 12).paste(grid(FEELER).mirrored(), 42, 12).outlined()
    body.oval(40, 39, 5, 5, "m").paste(flame(8, 11, beat % 4), 36, 32).paste(
        symmetric("k..... k..... .k.... .kk... ...kk."), 34, 36
    )
    picture = wings.paste(wings.mirrored())
    picture = picture.swapped("PQRrya", "uvxywK") if ablaze else picture
    return picture.paste(body).crop(0, round(droop * 5), WIDTH, HEIGHT)


def moth_sheets() -> list[Sheet]:
    sheets = []
    for name, ablaze in (("moth", False), ("moth_ablaze", True)):
        frames = [moth(beat, ablaze) for beat in range(len(BEATS))]
        sheet = Sheet(name, (40, 58)).add("idle", frames, 110).add("walk", frames, 70)
        sheet.add("attack", [frames[beat] for beat in (1, 2, 4, 0)], [100, 300, 80, 200], once=True)
        sheets.append(
            sheet.add("hurt", [flashed(frames[1]), frames[2]], [70, 200], once=True).add("faint", frames[4:5])
        )
    return sheets
