"""Materials that repeat every tile."""

import math
from functools import cache

from kit.picture import Pattern, Picture, chance, grid, tone

COBBLES = ((3, 2), (11, 3), (7, 8), (15, 9), (3, 13), (10, 14))
CRAGS = ((2, 3), (8, 6), (13, 1), (4, 12), (12, 11))


@cache
def stones(centres: tuple[tuple[int, int], ...], ramp: str, stretch: float = 1) -> Picture:
    """Stones packed round the centres. The ramp is the joints, shade, face and highlight."""

    def owner(x: int, y: int) -> tuple[int, int]:
        around = [(cx + dx, cy + dy) for cx, cy in centres for dx in (-16, 0, 16) for dy in (-16, 0, 16)]
        return min(around, key=lambda centre: math.hypot(x - centre[0] + 0.1, (y - centre[1] + 0.2) / stretch))

    def paint(x: int, y: int) -> str:
        own = owner(x, y)
        if own != owner(x + 1, y) or own != owner(x, y + 1):
            return ramp[0]
        if own != owner(x, y - 1) or own != owner(x - 1, y - 1) and y < own[1]:
            return ramp[3]
        return ramp[1] if own != owner(x + 2, y + 1) or own != owner(x, y + 2) else ramp[2]

    return Picture(16, 16, paint)


@cache
def scattered(base: str, marks: tuple[str, ...], count: int, seed: int) -> Picture:
    """A flat colour with up to four small marks, one to a quarter."""
    picture = Picture(16, 16, base)
    for index in range(count):
        mark = grid(marks[int(chance(seed, index) * len(marks))])
        row, column = divmod((seed + index * 3) % 4, 2)
        picture.paste(
            mark,
            column * 8 + chance(seed, index, 1) * (9 - mark.width),
            row * 8 + chance(seed, index, 2) * (9 - mark.height),
        )
    return picture


def bricks(ramp: str, width: int = 8, height: int = 4, seed: int = 0) -> Pattern:
    """The ramp is the mortar, a dark brick, a brick and its highlight."""

    def paint(x: int, y: int) -> str:
        row = y // height
        column, across = divmod(x + row % 2 * width // 2, width)
        if y % height == height - 1 or across == width - 1:
            return ramp[0]
        if chance(column % 2, row, seed) < 0.25:
            return ramp[1]
        return ramp[3] if y % height == 0 and across < width - 3 else ramp[2]

    return paint


def planks(ramp: str, seed: int = 0) -> Pattern:
    """Boards running across. The ramp is the gaps, grain, wood and highlight."""

    def paint(x: int, y: int) -> str:
        row = y // 4
        joint = int(chance(row, seed) * 40)
        if y % 4 == 3 or x % 40 == joint:
            return ramp[0]
        if y % 4 == 0 and chance(x // 5, row, seed) < 0.45:
            return ramp[3]
        return ramp[1] if chance((x + y * 3) // 4, y, seed) < 0.1 else ramp[2]

    return paint


def shingles(ramp: str, top: int, height: int) -> Pattern:
    """Rounded roof tiles, lighter towards the ridge. The ramp has four colours."""

    def paint(x: int, y: int) -> str:
        row, down = divmod(y - top, 5)
        column, across = divmod(x + row % 2 * 3, 6)
        lit = chance(column, row) < 0.75 - (y - top) / height * 1.2
        if down == 4 or down == 3 and across in (0, 5):
            return ramp[0] if across in (0, 5) and down == 4 else ramp[1]
        if across == 0:
            return ramp[1]
        return ramp[3] if lit and (down == 2 and across < 4 or across == 1) else ramp[2]

    return paint


def round_wall(ramp: str, centre: float, radius: float) -> Pattern:
    """The side of a cylinder, lit from the left."""
    return lambda x, y: tone(ramp, 1.05 - abs((x + 0.5 - centre) / radius + 0.35) * 0.75)
