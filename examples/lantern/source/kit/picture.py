"""A small canvas of palette letters, and the brushes that all the art is drawn with."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from kit.palette import CLEAR, DARKER, RGBA, SHADOW

Point = tuple[float, float]
Pattern = Callable[[int, int], str]  # A colour for each pixel.
Paint = str | Pattern

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def chance(*keys: int) -> float:
    """A number in [0, 1) that depends on the keys alone."""
    state = 0x9E3779B9
    for key in keys:
        state = ((state ^ (key & 0xFFFFFFFF)) * 0x85EBCA6B + 0x3C6EF372) & 0xFFFFFFFF
        state = ((state ^ (state >> 15)) * 0xC2B2AE35) & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def tone(ramp: str, light: float) -> str:
    """The colour of a ramp for a light between 0 and 1."""
    return ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]


def dither(ramp: str, light: float, x: int, y: int, spread: float = 0.6) -> str:
    return tone(ramp, light + (BAYER[y % 4][x % 4] / 15 - 0.5) * spread / len(ramp))


class Picture:
    """Brushes clip to the edges, skip clear paint, and return the picture so that they can be chained."""

    def __init__(self, width: int = 16, height: int = 16, paint: Paint = CLEAR) -> None:
        self.width, self.height = width, height
        self.rows = [[CLEAR] * width for _ in range(height)]
        if paint != CLEAR:
            self.box(0, 0, width, height, paint)

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def wrapped(self, x: int, y: int) -> str:
        return self.rows[y % self.height][x % self.width]

    def pixels(self) -> Iterator[tuple[int, int, str]]:
        return ((x, y, color) for y, row in enumerate(self.rows) for x, color in enumerate(row) if color != CLEAR)

    def dot(self, x: float, y: float, paint: Paint) -> Picture:
        x, y = math.floor(x), math.floor(y)
        if 0 <= x < self.width and 0 <= y < self.height:
            color = paint if isinstance(paint, str) else paint(x, y)
            under = self.rows[y][x]
            if color == SHADOW and under != CLEAR:
                color = DARKER.get(under, under)
            if color != CLEAR:
                self.rows[y][x] = color
        return self

    def box(self, left: int, top: int, width: int, height: int, paint: Paint) -> Picture:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.dot(x, y, paint)
        return self

    def slab(self, left: int, top: int, width: int, height: int, ramp: str) -> Picture:
        """A bevelled box. The ramp is its outline, shade, face and highlight."""
        self.box(left, top, width, height, ramp[0]).box(left + 1, top + 1, width - 2, height - 2, ramp[1])
        self.box(left + 1, top + 1, width - 3, height - 3, ramp[2])
        return self.box(left + 1, top + 1, width - 3, 1, ramp[3])

    def oval(self, cx: float, cy: float, rx: float, ry: float, paint: Paint) -> Picture:
        for y in range(int(cy - ry) - 1, int(cy + ry) + 2):
            for x in range(int(cx - rx) - 1, int(cx + rx) + 2):
                if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1:
                    self.dot(x, y, paint)
        return self

    def ball(self, cx: float, cy: float, rx: float, ry: float, ramp: str) -> Picture:
        """An oval lit from the upper left."""
        return self.oval(
            cx,
            cy,
            rx,
            ry,
            lambda x, y: tone(ramp, 1.05 - math.hypot((x + 0.5 - cx) / rx + 0.3, (y + 0.5 - cy) / ry + 0.45) * 0.68),
        )

    def _stencil(self, draw: Callable[[ImageDraw.ImageDraw], None], paint: Paint) -> Picture:
        mask = Image.new("L", (self.width, self.height))
        draw(ImageDraw.Draw(mask))
        for index, inside in enumerate(mask.tobytes()):
            if inside:
                self.dot(index % self.width, index // self.width, paint)
        return self

    def polygon(self, points: Sequence[Point], paint: Paint) -> Picture:
        return self._stencil(lambda pen: pen.polygon([(round(x), round(y)) for x, y in points], fill=1), paint)

    def line(self, points: Sequence[Point], paint: Paint, width: int = 1) -> Picture:
        return self._stencil(lambda pen: pen.line([(round(x), round(y)) for x, y in points], 1, width), paint)

    def paste(self, other: Picture, left: float = 0, top: float = 0) -> Picture:
        for x, y, color in other.pixels():
            self.dot(left + x, top + y, color)
        return self

    def crop(self, left: int, top: int, width: int, height: int) -> Picture:
        return Picture(width, height).paste(self, -left, -top)

    def copy(self) -> Picture:
        return self.crop(0, 0, self.width, self.height)

    def mirrored(self) -> Picture:
        return Picture(self.width, self.height, lambda x, y: self.rows[y][-1 - x])

    def turned(self, quarters: int = 1) -> Picture:
        """Turned clockwise."""
        if quarters % 4 == 0:
            return self.copy()
        return Picture(self.height, self.width, lambda x, y: self.rows[-1 - x][y]).turned(quarters - 1)

    def swapped(self, old: str, new: str) -> Picture:
        table = dict(zip(old, new, strict=True))
        return Picture(self.width, self.height, lambda x, y: table.get(self.rows[y][x], self.rows[y][x]))

    def outlined(self, color: str = "k") -> Picture:
        result = self.copy()
        for x, y, own in self.pixels():
            if own not in (SHADOW, color):
                for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                    if self.at(nx, ny) in (CLEAR, SHADOW):
                        result.dot(nx, ny, color)
        return result

    def shadowed(self, cx: float, cy: float, rx: float, ry: float) -> Picture:
        """Standing on an oval shadow."""
        return Picture(self.width, self.height).oval(cx, cy, rx, ry, SHADOW).paste(self)

    def image(self) -> Image.Image:
        data = b"".join(RGBA[color] for row in self.rows for color in row)
        return Image.frombytes("RGBA", (self.width, self.height), data)

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.image().save(path, optimize=True)


def grid(text: str) -> Picture:
    """A picture from rows of palette letters, separated by white space. Short rows are padded on the right."""
    rows = text.split()
    return Picture(max(map(len, rows)), len(rows), lambda x, y: rows[y][x] if x < len(rows[y]) else CLEAR)


def symmetric(text: str) -> Picture:
    """A picture from the text of its left half."""
    half = grid(text)
    return Picture(half.width * 2, half.height).paste(half).paste(half.mirrored(), half.width, 0)


def framed(picture: Picture, width: int = 16, height: int = 16, outline: str = "k") -> Picture:
    """Outlined, and standing at the bottom centre of a frame."""
    frame = Picture(width, height).paste(picture, (width - picture.width) // 2, height - 1 - picture.height)
    return frame.outlined(outline)
