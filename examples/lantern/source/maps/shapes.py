"""Sets of cells to lay out a map with. Combine them with `|`, `&` and `-`."""

import math
from collections import defaultdict

from kit.picture import chance

Cell = tuple[int, int]
Cells = set[Cell]


def rect(left: int, top: int, width: int, height: int) -> Cells:
    return {(x, y) for y in range(top, top + height) for x in range(left, left + width)}


def noise(x: float, y: float, scale: float, seed: int = 0) -> float:
    """Between 0 and 1, changing smoothly over about `scale` cells."""
    (column, u), (row, v) = divmod(x / scale, 1), divmod(y / scale, 1)
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    return sum(
        chance(int(column) + dx, int(row) + dy, seed) * (u if dx else 1 - u) * (v if dy else 1 - v)
        for dx in (0, 1)
        for dy in (0, 1)
    )


def patches(cells: Cells, scale: float, above: float, seed: int) -> Cells:
    return {(x, y) for x, y in cells if noise(x, y, scale, seed) > above}


def blob(cx: int, cy: int, rx: float, ry: float, rough: float = 0.4) -> Cells:
    """An oval with an uneven edge."""
    return {
        (x, y)
        for x, y in rect(cx - int(rx * 2), cy - int(ry * 2), int(rx * 4) + 1, int(ry * 4) + 1)
        if math.hypot((x - cx) / rx, (y - cy) / ry) < 1 + (noise(x, y, 4, cx) - 0.5) * rough
    }


def trail(width: float, *points: Cell) -> Cells:
    """A band that curves through the points."""
    cells: Cells = set()
    ends = (points[0], *points, points[-1])
    for a, b, c, d in zip(ends, ends[1:], ends[2:], ends[3:]):
        steps = int(math.dist(b, c) * 2) + 1
        for t in (step / steps for step in range(steps + 1)):
            px, py = (
                q + 0.5 * t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p)))
                for p, q, r, s in zip(a, b, c, d)
            )
            reach = int(width / 2) + 1
            cells |= {
                cell
                for cell in rect(round(px) - reach, round(py) - reach, reach * 2 + 1, reach * 2 + 1)
                if math.dist(cell, (px, py)) <= width / 2
            }
    return cells


def moved(cells: Cells, dx: int, dy: int) -> Cells:
    return {(x + dx, y + dy) for x, y in cells}


def grown(cells: Cells, by: int = 1) -> Cells:
    return {(x + dx, y + dy) for x, y in cells for dx in range(-by, by + 1) for dy in range(-by, by + 1)}


def read_plan(text: str, left: int = 0, top: int = 0) -> defaultdict[str, Cells]:
    """The cells of each sign in a plan drawn as text."""
    plan: defaultdict[str, Cells] = defaultdict(set)
    rows = text.split()
    assert len(set(map(len, rows))) == 1, f"the rows of this plan differ in length:\n{text}"
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            plan[sign].add((left + x, top + y))
    return plan


def lattice(cells: Cells) -> Cells:
    """Every third cell, across and down."""
    return {(x, y) for x, y in cells if x % 3 == 0 and y % 3 == 0}
