"""Packs tiles, terrains and props into a Tiled tileset, and remembers where they went for the maps."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from kit.picture import Picture
from kit.tiled import Value, add_properties, child, points_text, write_xml

SIZE = 16
COLUMNS = 24
Box = tuple[int, int, int, int]  # Left, top, width and height.


@dataclass
class Tile:
    picture: Picture
    properties: dict[str, Value] = field(default_factory=dict)
    boxes: list[Box] = field(default_factory=list)
    polygon: list[tuple[int, int]] = field(default_factory=list)
    frames: list[int] = field(default_factory=list)
    milliseconds: int = 0


@dataclass
class Stamp:
    """A block of tiles, by column and row. The first `above` rows are drawn over the characters."""

    tiles: dict[tuple[int, int], int]
    width: int
    height: int
    above: int


class Tileset:
    def __init__(self, name: str) -> None:
        self.name = name
        self.tiles: dict[int, Tile] = {}
        self.stamps: dict[str, Stamp] = {}
        self.terrains: dict[str, dict[int, list[int]]] = {}  # The tiles for each set of corners.
        self._taken: set[int] = set()

    def reserve(self, width: int, height: int) -> int:
        first = 0
        while True:
            block = {first + y * COLUMNS + x for y in range(height) for x in range(width)}
            if first % COLUMNS + width <= COLUMNS and not block & self._taken:
                self._taken |= block
                return first
            first += 1

    def add(
        self,
        name: str,
        frames: Picture | list[Picture],
        ground: str = "",
        solid: Box | list[Box] | None = None,
        above: int = 0,
        milliseconds: int = 200,
        **properties: Value,
    ) -> list[int]:
        """Adds a stamp of any size and returns its tiles. `solid` is in the picture's pixels."""
        pictures = frames if isinstance(frames, list) else [frames]
        width, height = pictures[0].width // SIZE, pictures[0].height // SIZE
        first = self.reserve(width, height)
        stamp = Stamp({}, width, height, above)
        for row in range(height):
            for column in range(width):
                parts = [picture.crop(column * SIZE, row * SIZE, SIZE, SIZE) for picture in pictures]
                tile = Tile(parts[0], properties | ({"ground": ground} if ground else {}))
                for left, top, across, down in solid if isinstance(solid, list) else [solid] if solid else []:
                    x, y = max(0, left - column * SIZE), max(0, top - row * SIZE)
                    right, bottom = min(SIZE, left + across - column * SIZE), min(SIZE, top + down - row * SIZE)
                    if (x, y, right, bottom) == (0, 0, SIZE, SIZE):
                        tile.properties["ground"] = "wall"
                    elif right > x and bottom > y:
                        tile.boxes.append((x, y, right - x, bottom - y))
                if not (any(parts[0].pixels()) or tile.boxes or tile.properties):
                    continue
                number = first + row * COLUMNS + column
                self.tiles[number] = tile
                stamp.tiles[column, row] = number
                if any(part.rows != parts[0].rows for part in parts):
                    tile.frames, tile.milliseconds = [number], milliseconds
                    for part in parts[1:]:
                        tile.frames.append(self.reserve(1, 1))
                        self.tiles[tile.frames[-1]] = Tile(part)
        if name:
            self.stamps[name] = stamp
        return list(stamp.tiles.values())

    def add_variants(self, name: str, pictures: list[Picture], ground: str = "") -> None:
        """A terrain that has no edges, only interchangeable whole tiles."""
        self.terrains[name] = {15: [self.add("", picture, ground)[0] for picture in pictures]}

    @property
    def count(self) -> int:
        return (max(self._taken) // COLUMNS + 1) * COLUMNS

    def save(self, folder: Path) -> None:
        image = Picture(COLUMNS * SIZE, self.count // COLUMNS * SIZE)
        root = Element(
            "tileset",
            version="1.8",
            name=self.name,
            tilewidth=str(SIZE),
            tileheight=str(SIZE),
            tilecount=str(self.count),
            columns=str(COLUMNS),
        )
        child(root, "image", source=f"{self.name}.png", width=image.width, height=image.height)
        for number, tile in sorted(self.tiles.items()):
            image.paste(tile.picture, number % COLUMNS * SIZE, number // COLUMNS * SIZE)
            if tile.properties or tile.boxes or tile.polygon or tile.frames:
                _describe(child(root, "tile", id=number), tile)
        sets = child(root, "wangsets")
        for name, terrain in self.terrains.items():
            wang = child(sets, "wangset", name=name, type="corner", tile=terrain[15][0])
            child(wang, "wangcolor", name=name, color="#ffc640", tile=terrain[15][0], probability=1)
            for corners, numbers in terrain.items():
                clockwise = ",".join(f"0,{corners >> bit & 1}" for bit in (1, 3, 2, 0))
                for number in numbers:
                    child(wang, "wangtile", tileid=number, wangid=clockwise)
        image.save(folder / f"{self.name}.png")
        write_xml(root, folder / f"{self.name}.tsx")


def _describe(element: Element, tile: Tile) -> None:
    add_properties(element, tile.properties)
    if tile.boxes or tile.polygon:
        group = child(element, "objectgroup", draworder="index")
        for number, (x, y, width, height) in enumerate(tile.boxes, 1):
            child(group, "object", id=number, x=x, y=y, width=width, height=height)
        if tile.polygon:
            shape = child(group, "object", id=len(tile.boxes) + 1, x=0, y=0)
            child(shape, "polygon", points=points_text(tile.polygon))
    if tile.frames:
        animation = child(element, "animation")
        for frame in tile.frames:
            child(animation, "frame", tileid=frame, duration=tile.milliseconds)
