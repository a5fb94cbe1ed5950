"""The ground outdoors: grass, roads, water and cliffs."""

import math

from kit.picture import Picture, chance, grid
from kit.terrain import Spot, add_terrain
from kit.tileset import Tileset
from tiles.textures import COBBLES, CRAGS, planks, scattered, stones

TUFTS = ("f.f .f.", "h..h fh.f .f", "..h f.f .f.", "h f", "f...f .f.f.")
SWELL = (0, 0.7, 1.4, 0.7)


def grass(variant: int) -> Picture:
    return scattered("g", TUFTS, (0, 1, 2, 1, 3, 0, 2, 4)[variant], variant)


def _blades(spot: Spot) -> float:
    return spot.ripple + (0.9, -0.6, 0.2, -0.8)[(spot.x + spot.y * 2) % 4]


def _moss(spot: Spot) -> str:
    depth = spot.depth + _blades(spot) * 1.6
    marks = tuple(mark.replace("f", "e").replace("h", "g") for mark in TUFTS)
    return (
        "." if depth < 0 else "f" if depth < 3 else scattered("f", marks, spot.variant, spot.variant).at(spot.x, spot.y)
    )


def _road(spot: Spot) -> str:
    depth = spot.depth + _blades(spot)
    if depth < 0:
        return "." if depth < -1.2 else "f" if spot.north > -0.2 else "h"
    if depth < 1.3 and spot.north > -0.2:
        return "o"
    return scattered("p", ("qq oo", "o", "qqq", "q", ".q qo"), 1 + spot.variant % 3, spot.variant).at(spot.x, spot.y)


def _sand(spot: Spot) -> str:
    depth = spot.depth + _blades(spot)
    if depth < 1.5:
        return "." if depth < -1 else "f" if depth < 0 else "q"
    return scattered("r", ("qq... ..qqq", "q", "w q", ".qq. q..q"), spot.variant % 3, spot.variant).at(spot.x, spot.y)


def _paving(spot: Spot) -> str:
    depth = spot.depth + spot.ripple * 1.5
    if depth < 1:
        return "." if depth < 0 else "f"
    color = stones(COBBLES, "3444" if spot.variant else "344w").at(spot.x, spot.y)
    mossy = depth < 5 or spot.variant == 3 and 3 < spot.x < 11 and 4 < spot.y < 11
    return "g" if color == "3" and mossy else color


def _waves(spot: Spot, base: str, light: str) -> str:
    shapes = (".... .LL.", ".LL. L..L", "LL..LL ..LL..", "...... .L..L.")
    if spot.variant % 4 == 3:
        return base
    shape = grid(shapes[(spot.frame + spot.variant) % 4].replace("L", "w"))
    left, top = 1 + int(chance(spot.variant, 5) * 9), 2 + int(chance(spot.variant, 6) * 11)
    return light if shape.at(spot.x - left, spot.y - top) == "w" else base


def _river(spot: Spot) -> str:
    depth = spot.depth + spot.ripple * 0.9 - 1.8
    bank = 4.5 if spot.north > 0.3 else 1.5
    if depth < 0:
        return "." if depth < -1 else "h" if spot.north <= 0.3 else "f"
    if depth < bank:
        return "e" if depth < 1 else "n" if depth > bank - 1 or (spot.x % 5 == 0) else "o"
    if abs(depth - bank - 0.6 - SWELL[spot.frame]) < 0.6:
        return "j"
    return "b" if depth < bank + 4 and spot.north > 0.3 else _waves(spot, "c", "j")


def _sea(spot: Spot) -> str:
    depth = spot.depth + spot.ripple * 1.2 - 2.5 - SWELL[spot.frame] * 1.4
    if depth < 0:
        return "q" if spot.depth + spot.ripple > 0.5 else "."
    if depth < 6 + (spot.x + spot.y) % 2 * 2:
        return "w" if depth < 1.7 or 4 < depth < 5 and spot.ripple > 0 else "j"
    return _waves(spot, "c", "j")


def _deep(spot: Spot) -> str:
    return _waves(spot, "b", "c") if spot.depth + spot.ripple + (spot.y % 2) * 2.5 > 1 else "."


def _cliff_face(spot: Spot) -> str:
    depth = spot.depth + spot.ripple * 0.9 - 1.5
    if depth < 1:
        return "m" if depth > 0 else "_" if depth > -2.5 and spot.north < 0 else "."
    dark = depth < 5 + spot.ripple * 2 or spot.west < -0.3
    return stones(CRAGS, "mmno" if dark else "mnop", 1.9).at(spot.x, spot.y)


def _cliff_top(spot: Spot) -> str:
    depth = spot.depth + spot.ripple * 0.9 - 1.5
    if depth < 1:
        return "m" if depth > 0 and spot.north > -0.3 else "."
    lip = spot.depth + _blades(spot) - (4 if spot.north > 0.3 or spot.north < -0.3 else 7)
    if lip < 0:
        return "_" if spot.north < -0.3 else stones(CRAGS, "mnop", 1.9).at(spot.x, spot.y)
    return "e" if lip < 1.2 else "h" if lip < 3.2 else grass(spot.variant).at(spot.x, spot.y)


def steps(ramp: str, width: int, height: int) -> Picture:
    """A flight that climbs north between two kerbs. The ramp has five colours."""
    picture = Picture(width, height, lambda x, y: ramp[(4, 3, 3, 2, 1, 4, 3, 3, 2, 2, 1, 4, 3, 3, 2, 1)[y % 16]])
    picture.box(4, 0, 2, height, "_")
    return picture.slab(0, 0, 4, height, ramp[0] + ramp[2:]).slab(width - 4, 0, 4, height, ramp[0] + ramp[2:])


def _ledge() -> Picture:
    def paint(x: int, y: int) -> str:
        down = y - (0, 0, 1, 1, 1, 0, 0, 1)[x % 8]
        rock = stones(CRAGS, "mnop", 1.9).at(x, y)
        return "." if down < 2 else "hhe"[down - 2] if down < 5 else rock if down < 12 else "m__."[down - 12]

    return Picture(16, 16, paint)


def _add_timber(tileset: Tileset) -> None:
    deck = Picture(16, 16, planks("nopq", 3))
    tileset.add("deck", deck, "wood")
    tileset.add("deck_across", deck.turned(), "wood")
    rail = Picture().slab(-2, 6, 20, 5, "muvx").slab(5, 2, 6, 13, "muvx")
    tileset.add(
        "bridge_north",
        Picture().paste(deck.turned(), 0, 10).box(0, 10, 16, 5, "_").paste(rail, 0, -2),
        solid=(0, 0, 16, 16),
    )
    south = deck.turned().crop(0, 6, 16, 16).box(0, 10, 16, 3, "m").box(0, 13, 16, 3, "_")
    tileset.add("bridge_south", south.paste(rail, 0, -3).box(6, 12, 4, 4, "m"), solid=(0, 0, 16, 16))
    end = Picture().box(0, 0, 16, 3, "n").box(0, 3, 16, 1, "m").box(0, 4, 16, 4, "_").oval(8, 11, 5, 2, "j")
    tileset.add("pier_end", end.slab(5, 0, 6, 12, "mnop"))


def add_land(tileset: Tileset) -> None:
    tileset.add_variants("grass", [grass(variant) for variant in range(8)], "grass")
    add_terrain(tileset, "moss", _moss, "grass", shape="soft", variants=4)
    add_terrain(tileset, "road", _road, "dirt", shape="soft", variants=6)
    add_terrain(tileset, "sand", _sand, "sand", shape="soft", variants=6)
    add_terrain(tileset, "paving", _paving, "stone", shape="soft", variants=5)
    add_terrain(tileset, "river", _river, "water", solid=True, frames=4, variants=4)
    add_terrain(tileset, "sea", _sea, "water", solid=True, frames=4, variants=4)
    add_terrain(tileset, "deep", _deep, "water", shape="soft", frames=4, variants=4)
    add_terrain(tileset, "cliff_face", _cliff_face, "wall", solid=True)
    add_terrain(tileset, "cliff_top", _cliff_top, "grass", edge="wall", solid=True, variants=8)
    tileset.add("steps", steps("K1234", 32, 48), "stone", [(0, 0, 3, 48), (29, 0, 3, 48)])
    tileset.add("ledge", _ledge(), "ledge_down")
    for name, shift in (("ledge_west", 1), ("ledge_east", -1)):
        ledge = _ledge()
        cap = Picture(16, 16, lambda x, y: ledge.at(x, y) if math.hypot(x - 7.5 - shift * 8, y - 3) < 13 else ".")
        tileset.add(name, cap.outlined("e").crop(0, 2, 16, 14).crop(0, -2, 16, 16), solid=(0, 0, 16, 16))
    mouth = Picture(48, 32).oval(24, 24, 19, 23, stones(COBBLES, "m234").wrapped).outlined("m")
    mouth.oval(24, 27, 12, 19, "K").oval(24, 26, 10, 16, "k").box(15, 30, 18, 2, "m")
    tileset.add("cave_mouth", mouth, "dirt", [(0, 0, 48, 16), (0, 16, 14, 16), (34, 16, 14, 16)])
    _add_timber(tileset)
