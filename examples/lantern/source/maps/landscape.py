"""What the outdoor areas are built with."""

from kit.picture import chance
from maps.area import Area
from maps.shapes import Cell, Cells, grown, noise, patches, rect

FLOWERS = ("daisies", "buttercups", "poppies", "bluebells")


def straightened(plateau: Cells, *feet: Cell) -> Cells:
    """Gives a plateau a straight south face at each place, for steps or a cave mouth whose bottom row is there."""
    for x, y in feet:
        plateau = (plateau | rect(x - 3, y - 6, 8, 5)) - rect(x - 3, y - 1, 8, 6)
    return plateau


def cliff(area: Area, plateau: Cells, prefix: str = "cliff ") -> Cells:
    """Raises a plateau. Its rim is drawn in plain grass, so moss and sand are drawn back from it."""
    drawn = area.raise_up("cliff_top", "cliff_face", plateau, hollow=True, prefix=prefix)
    for terrain, bare in (("moss", grown(drawn) & plateau), ("sand", plateau)):
        if terrain in area.painted:
            area.layer(terrain).tiles.clear()
            area.paint(terrain, area.painted[terrain] - bare, 3, keep_clear=False)
    return drawn


def spread(cells: Cells, by: int) -> Cells:
    """Grown by about that much, with an uneven edge."""
    return grown(cells, by - 1) | patches(grown(cells, by), 3, 0.4, 11) | patches(grown(cells, by + 1), 3, 0.62, 11)


def _deck(area: Area, name: str, cells: Cells) -> None:
    """The water's slanted banks are solid whatever covers them, so those under a deck are taken out."""
    for layer in area.layers.values():
        for cell in cells & layer.tiles.keys():
            if area.tileset.tiles[layer.tiles[cell]].polygon:
                del layer.tiles[cell]
    area.tile(name, cells, "timber")


def woods(area: Area, cells: Cells, kinds: str = "oak oak dark_oak") -> None:
    """Trees too close to walk between."""
    choices, blocked = kinds.split(), set(area.taken)
    for x, y in sorted(cells):
        if y % 2 == 0 and (x + y // 2 % 2) % 3 == 0 and not rect(x - 1, y - 1, 3, 2) & blocked:
            area.prop(choices[int((noise(x, y, 7, 3) * 0.6 + chance(x, y) * 0.4) * len(choices))], (x, y))


def margin(area: Area, depth: int) -> Cells:
    """An uneven band round the map, reaching past its edges so that trees are cut off by them."""
    return {
        (x, y)
        for x, y in rect(-1, 0, area.width + 2, area.height + 3)
        if min(x, y - 1, area.width - 1 - x, area.height - y) < depth + noise(x, y, 6, 9) * 3
    }


def bridge(area: Area, left: int, top: int, length: int) -> None:
    """Runs from west to east, with a deck two cells wide whose top left is given."""
    _deck(area, "deck_across", rect(left, top, length, 2))
    area.tile("bridge_north", rect(left, top - 1, length, 1), "timber")
    area.tile("bridge_south", rect(left, top + 2, length, 1), "timber")


def pier(area: Area, left: int, top: int, width: int, length: int) -> None:
    _deck(area, "deck", rect(left, top, width, length))
    area.tile("pier_end", rect(left, top + length, width, 1), "timber")


def ledge(area: Area, left: int, y: int, length: int) -> None:
    area.tile("ledge", rect(left, y, length, 1), "ledges")
    area.tile("ledge_west", {(left - 1, y)}, "ledges")
    area.tile("ledge_east", {(left + length, y)}, "ledges")
    area.taken |= rect(left - 1, y - 1, length + 2, 4)


def garden(area: Area, left: int, top: int, width: int, height: int, crop: str) -> None:
    """Fenced, with a gap in the middle of its south side."""
    right, bottom, gate = left + width - 1, top + height - 1, rect(left + width // 2 - 1, top + height - 1, 2, 2)
    area.prop("fence", *(rect(left + 1, top, width - 2, 1) | rect(left + 1, bottom, width - 2, 1)) - gate)
    area.prop("fence_west", (left, top), (left, bottom))
    area.prop("fence_east", (right, top), (right, bottom))
    area.prop("fence_side", *rect(left, top + 1, 1, height - 2) | rect(right, top + 1, 1, height - 2))
    if crop:
        area.tile(crop, rect(left + 1, top + 1, width - 2, height - 2))
    area.taken |= rect(left, top, width, height) | gate


def seal_edge(area: Area, x: int, top: int, height: int) -> None:
    """Walls a column at the map's edge but for an opening, so that nobody crosses into the next map's trees."""
    area.put("wall", (x, 0), size=(1, top))
    area.put("wall", (x, top + height), size=(1, area.height - top - height))


def overgrow(area: Area, wild: float = 1) -> None:
    """Fills what is left with flowers, grass and stones. Call it last."""
    area.scatter("tall_grass", patches(area.cells, 4, 1 - 0.24 * wild, 21), 1, "plants")
    for seed, flower in enumerate(FLOWERS):
        area.scatter(f"{flower} few_{flower}", patches(area.cells, 5, 0.8, seed + 30), 0.42, "details")
    area.scatter("bush", patches(area.cells, 3, 0.86, 22), 0.6 * wild, "plants")
    area.scatter("rock berries stump rock berries log boulder", area.cells - grown(area.taken), 0.035 * wild)
    area.scatter("few_daisies pebbles few_buttercups mushrooms tuft tuft tuft", area.cells, 0.06, "details")


def shade_under(area: Area, forest: Cells) -> None:
    """Dark grass beneath woods. Paint it before the roads."""
    area.paint("moss", spread(forest, 1) | forest, 3, keep_clear=False)
