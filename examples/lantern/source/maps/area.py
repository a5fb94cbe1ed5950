"""One map being laid out. Places are in cells; a prop is placed by the middle of its bottom row."""

import posixpath
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from kit.picture import chance
from kit.tiled import ObjectId, Value
from kit.tileset import SIZE, Tileset
from maps.shapes import Cell, Cells, grown, moved, rect
from maps.words import SIGNS

OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
STEP = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass
class Layer:
    tiles: dict[Cell, int] = field(default_factory=dict)
    properties: dict[str, Value] = field(default_factory=dict)
    visible: bool = True


@dataclass
class MapObject:
    kind: str
    name: str
    box: tuple[int, int, int, int]  # In pixels.
    properties: dict[str, Value]
    polyline: list[tuple[int, int]] = field(default_factory=list)


class Area:
    """Layers are stacked in the order that they are first painted, and the props go on top of them."""

    def __init__(self, path: str, width: int, height: int, tileset: Tileset, music: str) -> None:
        self.path, self.width, self.height, self.tileset, self.music = path, width, height, tileset, music
        self.cells = rect(0, 0, width, height)
        self.properties: dict[str, Value] = {}
        self.layers: dict[str, Layer] = {}
        self.overlays: dict[str, Layer] = {}  # Over the props.
        self.painted: dict[str, Cells] = {}  # What each terrain was asked to cover.
        self.props: list[tuple[str, Cell]] = []
        self.objects: list[MapObject] = []
        self.taken: Cells = set()  # Where `scatter` puts nothing.

    def layer(self, name: str) -> Layer:
        return self.layers.setdefault(name, Layer())

    def corners(self, cells: Cells, needed: int = 4, height: int = 0) -> dict[Cell, int]:
        """Each cell's Wang corners. A corner is in if `needed` of its cells are, and so are `height` below it."""
        inside = cells & self.cells
        inside |= {
            (x, y)
            for x, y in grown(self.cells) - self.cells
            if (min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)) in inside
        }
        votes = Counter((x + dx, y + dy) for x, y in inside for dx in (0, 1) for dy in (0, 1))
        result: Counter[Cell] = Counter()
        for x, y in {(x, y + drop) for (x, y), count in votes.items() if count >= needed for drop in range(height + 1)}:
            result.update({(x, y): 1, (x - 1, y): 2, (x, y - 1): 4, (x - 1, y - 1): 8})
        return {cell: bits for cell, bits in result.items() if cell in self.cells}

    def lay(self, terrain: str, corners: dict[Cell, int], layer: str = "") -> Cells:
        """Sets a terrain's tiles. Where it has a diagonal twin, runs of single steps become slopes."""
        tiles, terrains = self.layer(layer or terrain.replace("_", " ")).tiles, self.tileset.terrains
        for (x, y), bits in corners.items():
            sloped = any(
                {bits.bit_count(), corners.get((x + dx, y + dy), 0).bit_count()} == {1, 3} for dx, dy in STEP.values()
            )
            choices = terrains.get(terrain + "_diagonal" * sloped, terrains[terrain])[bits]
            tiles[x, y] = choices[int(chance(x, y) * len(choices))]
        return set(corners)

    def fill(self, terrain: str, cells: Cells | None = None) -> None:
        self.lay(terrain, dict.fromkeys(self.cells if cells is None else cells, 15), "ground")

    def paint(self, terrain: str, cells: Cells, needed: int = 4, keep_clear: bool = True) -> Cells:
        """Autotiles cells, which must be two or more across. Soft terrains look best with a `needed` of 3."""
        self.painted[terrain] = cells
        painted = self.lay(terrain, self.corners(cells, needed))
        if keep_clear:
            self.taken |= painted
        return painted

    def raise_up(self, top: str, face: str, cells: Cells, hollow: bool = False, prefix: str = "") -> Cells:
        """A wall or cliff: its top on the cells, and its face on the two rows below. Returns the cells drawn on.

        A hollow top is only a rim, and shows the ground that was already there.
        """
        tops = self.corners(cells)
        inner = {cell for cell, bits in tops.items() if bits == 15}
        faces = {cell: bits for cell, bits in self.corners(cells, height=2).items() if cell not in inner}
        drawn = self.lay(face, faces, prefix + "faces")
        drawn |= self.lay(
            top, {cell: bits for cell, bits in tops.items() if not (hollow and cell in inner)}, prefix + "tops"
        )
        self.taken |= drawn
        return drawn

    def cast_shadows(self, walls: Cells, floor: Cells) -> None:
        north, west = moved(walls, 0, 1) & floor - walls, moved(walls, 1, 0) & floor - walls
        for name, cells in (
            ("shade_north", north - west),
            ("shade_west", west - north),
            ("shade_corner", north & west),
        ):
            self.tile(name, cells, "shadows")

    def footprint(self, name: str, at: Cell) -> dict[Cell, tuple[int, bool]]:
        """A prop's tile in each cell, and whether it is drawn over the characters."""
        stamp = self.tileset.stamps[name]
        left, top = at[0] - (stamp.width - 1) // 2, at[1] - stamp.height + 1
        return {(left + x, top + y): (tile, y < stamp.above) for (x, y), tile in stamp.tiles.items()}

    def tile(self, name: str, cells: Cells, layer: str = "details") -> None:
        """Sets a flat stamp on a layer, under the props."""
        for at in sorted(cells):
            for cell, (tile, _) in self.footprint(name, at).items():
                self.layer(layer).tiles[cell] = tile
                self.taken.add(cell)

    def prop(self, name: str, *places: Cell) -> None:
        for at in places:
            self.props.append((name, at))
            self.taken |= {cell for cell, (_, above) in self.footprint(name, at).items() if not above}

    def scatter(self, names: str, cells: Cells, share: float, layer: str = "") -> None:
        """Puts one of the named props on about that share of the cells, where there is room."""
        choices = names.split()
        for x, y in sorted(cells & self.cells):
            if chance(x, y, len(names)) < share:
                name = choices[int(chance(y, x, 7) * len(choices))]
                if not any(
                    cell in self.taken for cell, (_, above) in self.footprint(name, (x, y)).items() if not above
                ):
                    if layer:
                        self.tile(name, {(x, y)}, layer)
                    else:
                        self.prop(name, (x, y))

    def put(self, kind: str, at: Cell, name: str = "", size: Cell = (1, 1), **properties: Value) -> MapObject:
        """An object whose top left is on that cell. Without a name it gets its class and a number."""
        name = name or f"{kind}_{sum(other.kind == kind for other in self.objects) + 1}"
        self.objects.append(
            MapObject(kind, name, (at[0] * SIZE, at[1] * SIZE, size[0] * SIZE, size[1] * SIZE), properties)
        )
        if kind != "room":
            self.taken |= rect(*at, *size)
        return self.objects[-1]

    def put_all(self, kind: str, *places: Cell) -> None:
        for at in sorted(places):
            self.put(kind, at)

    def exit(self, target: str, at: Cell, direction: str, size: Cell = (1, 1), gap: int = 1) -> None:
        """A warp `to_TARGET` that is entered going that way, and the spawn `from_TARGET` so many cells before it."""
        other, own = posixpath.basename(target), posixpath.basename(self.path)
        relative = Path(posixpath.relpath(target + ".tmx", posixpath.dirname(self.path)))
        self.put("warp", at, f"to_{other}", size, map=relative, to=f"from_{own}", when_pushing=direction)
        dx, dy = STEP[direction]
        before = (at[0] - dx * gap, at[1] - dy * gap)
        self.put("spawn", before, f"from_{other}", size, facing=OPPOSITE[direction])
        self.taken |= grown(rect(*before, *size))

    def line(self, name: str, corner: Cell, *offsets: Cell) -> ObjectId:
        """A polyline that starts at a cell's top left."""
        start = (corner[0] * SIZE, corner[1] * SIZE, 0, 0)
        self.objects.append(MapObject("", name, start, {}, [(x * SIZE, y * SIZE) for x, y in ((0, 0), *offsets)]))
        return ObjectId(len(self.objects))

    def platform(self, name: str, at: Cell, *offsets: Cell, speed: int = 40) -> None:
        """A platform two cells square, and its path."""
        path = self.line(f"{name}_path", (at[0] + 1, at[1] + 1), *offsets)
        self.put("platform", at, name, (2, 2), path=path, speed=float(speed), pause=1.0)

    def sign(self, name: str, at: Cell) -> None:
        self.put("sign", at, f"{name}_sign", text=SIGNS[name])

    def glow(self, cells: Cells, color: str = "#ffc880", radius: float = 56.0) -> None:
        """A light on each cell. It takes no room."""
        taken = set(self.taken)
        for at in sorted(cells):
            self.put("glow", at, color=color, radius=radius)
        self.taken = taken

    def places_of(self, prop: str) -> Cells:
        return {at for name, at in self.props if name == prop}
