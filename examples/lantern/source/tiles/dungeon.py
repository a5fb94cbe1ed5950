"""The floors and walls of the cave and the temple."""

import math
from collections.abc import Callable

from kit.picture import Picture, chance, dither, grid
from kit.terrain import Spot, add_terrain
from kit.tileset import Tileset
from tiles.dungeon_props import add_dungeon_props
from tiles.indoors import add_shades
from tiles.land import steps
from tiles.textures import COBBLES, CRAGS, bricks, planks, scattered, stones


def flagstone(variant: int, ramp: str = "1223") -> Picture:
    picture = Picture(16, 16, ramp[2]).box(0, 15, 16, 1, ramp[0]).box(15, 0, 1, 16, ramp[0])
    picture.box(0, 0, 9 + variant % 5, 1, ramp[3]).box(0, 0, 1, 5 + variant % 3 * 2, ramp[3]).dot(14, 14, ramp[0])
    if variant in (3, 4):
        picture.box(7, 0, 1, 16, ramp[0]).box(0, 7, 16, 1, ramp[0]).box(8, 8, 4, 1, ramp[3]).box(0, 8, 3, 1, ramp[3])
    if variant == 5:
        picture.line([(14, 4), (11, 6), (10, 9), (7, 10)], ramp[0]).line([(11, 7), (13, 10)], ramp[0])
    if variant == 6:
        picture.paste(grid("......f ....f.e ..f.efe fefeeee"), 9, 12)
    return picture


def _temple_face(spot: Spot) -> str:
    if spot.depth < 4.5:
        return "." if spot.depth < 0 else "kK12K"[int(spot.depth)]
    return _brick(spot, "Kaab")


def _brick(spot: Spot, ramp: str) -> str:
    return bricks(ramp, 8, 4, spot.variant)(spot.x, spot.y)


def _temple_top(spot: Spot) -> str:
    if spot.depth < 9:
        along = spot.x if abs(spot.north) > 0.3 else spot.y
        joint = along % 8 == 7 and 1 <= spot.depth < 7
        return "." if spot.depth < 0 else "2" if joint else "k4433321k"[int(spot.depth)]
    return "K"


def _terrace(spot: Spot) -> str:
    return (
        "."
        if spot.depth < 0
        else "Kw4442"[int(spot.depth)]
        if spot.depth < 6
        else flagstone(0, "2334").at(spot.x, spot.y)
    )


def _cave_face(spot: Spot) -> str:
    depth = spot.depth + spot.ripple * 0.9 - 1.5
    if depth < 1:
        return "k" if depth > 0 else "_" if depth > -2.5 else "."
    return stones(CRAGS, "kkmn" if depth < 5 + spot.ripple * 2 else "kmno", 1.9).at(spot.x, spot.y)


def _cave_top(spot: Spot) -> str:
    depth = spot.depth + spot.ripple * 0.9 - 1.5
    if depth < 1:
        return "k" if depth > 0 else "."
    ramp = "mnop" if depth < 6 else "kmmn" if depth < 11 else "kkkk"
    return stones(COBBLES, ramp).at(spot.x, spot.y)


def _pit(rough: float) -> Callable[[Spot], str]:
    def shade(spot: Spot) -> str:
        depth = spot.depth + (spot.ripple - 1.2) * rough
        if depth < 1:
            return "." if depth < 0 else "3"
        if spot.north > 0.3:
            ramp = dither("012", depth / 15, spot.x, spot.y, 1)
            wall = {"0": "K112", "1": "kKK1", "2": "kkkK"}[ramp]
            return stones(CRAGS, wall, 1.9).at(spot.x, spot.y) if rough else _brick(spot, wall)
        return "K" if depth < 3 and spot.north > -0.3 else "k"

    return shade


def _lava(spot: Spot) -> str:
    depth = spot.depth + spot.ripple - 1.5
    bank = 5 if spot.north > 0.3 else 2.5
    if depth < bank + 1.2:
        return "." if depth < 0 else "k" if depth < 1 else "m" if depth < bank - 1 else "u" if depth < bank else "y"
    sway = round(math.sin((spot.y / 16 + spot.frame / 4) * math.tau))
    crust = stones(((3, 3), (12, 6), (6, 12)), "yvxx", 0.7).wrapped(spot.x + sway, spot.y)
    return "z" if crust == "y" and chance(spot.x // 3, spot.y // 3, spot.frame) < 0.2 else crust


def _ice(spot: Spot) -> str:
    if spot.depth < 2:
        return "." if spot.depth < 0 else "b" if spot.depth < 1 else "c" if spot.north < -0.3 else "w"
    gleam = (spot.x + spot.y) in ((9, 10, 13), (19,), (), (14, 16))[spot.variant] and 3 < spot.x < 12
    return "w" if gleam else "c" if spot.x == 15 and spot.y % 2 or spot.y == 15 and spot.x % 2 else "j"


def _pool(spot: Spot) -> str:
    depth = spot.depth + spot.ripple - 1.5
    bank = 4 if spot.north > 0.3 else 1.5
    if depth < bank + 1:
        return "." if depth < 0 else "K" if depth < bank else "c"
    left = 3 + spot.variant * 3 + (0, 1, 2, 1)[spot.frame]
    return "b" if spot.y == 3 + spot.variant * 5 and left <= spot.x < left + 4 else "a"


def _carpet(spot: Spot) -> str:
    if spot.depth < 6:
        return "..muyu"[int(spot.depth)]
    return "v" if int(abs(spot.x - 7.5) + abs(spot.y - 7.5)) in (1, 6) else "u"


def dungeon() -> Tileset:
    tileset = Tileset("dungeon")
    tileset.add_variants("flags", [flagstone(variant) for variant in (0, 1, 2, 7, 8, 9, 10, 11, 3, 5)], "stone")
    tileset.add_variants("dark_flags", [flagstone(variant, "K112") for variant in (0, 1, 3, 4, 5, 6)], "stone")
    tileset.add_variants("pale_flags", [flagstone(variant, "2334") for variant in (0, 1, 2, 3)], "stone")
    grit = ("22 KK", "K", ".2. 221 .KK", "KK.. ..KK", "2")
    tileset.add_variants("cave_floor", [scattered("1", grit, seed % 4, seed) for seed in range(8)], "stone")
    add_terrain(
        tileset,
        "gravel",
        lambda spot: stones(COBBLES, "1222" if spot.depth < 7 else "1223").at(spot.x, spot.y)
        if spot.depth + spot.ripple * 2 > 0
        else ".",
        "stone",
        shape="soft",
    )
    for suffix, shape in (("", "square"), ("_diagonal", "sharp")):
        add_terrain(tileset, "temple_face" + suffix, _temple_face, "wall", shape=shape, solid=True, variants=3)
        add_terrain(tileset, "temple_top" + suffix, _temple_top, "wall", shape=shape, solid=True)
        add_terrain(tileset, "ice" + suffix, _ice, "ice", shape=shape, variants=4)
    add_terrain(tileset, "terrace", _terrace, "stone", shape="square", edge="wall")
    add_terrain(tileset, "cave_face", _cave_face, "wall", solid=True)
    add_terrain(tileset, "cave_top", _cave_top, "wall", solid=True)
    add_terrain(tileset, "pit", _pit(0), "pit", shape="square")
    add_terrain(tileset, "chasm", _pit(1), "pit")
    add_terrain(tileset, "lava", _lava, "lava", frames=4)
    add_terrain(tileset, "pool", _pool, "water", solid=True, frames=4, variants=3)
    add_terrain(tileset, "carpet", _carpet, shape="square")
    add_shades(tileset)
    tileset.add("steps", steps("K1234", 32, 48), "stone")
    deck = Picture(16, 16, planks("nopq", 3)).turned()
    tileset.add("deck", deck, "wood")
    tileset.add("deck_across", deck.turned(3), "wood")
    tileset.add(
        "rail_north", Picture().slab(-2, 9, 20, 4, "moyz").slab(5, 6, 5, 10, "moyz").box(0, 15, 16, 1, "m"), "wall"
    )
    tileset.add(
        "rail_south", Picture().slab(-2, 0, 20, 7, "mnno").slab(-2, -1, 20, 4, "moyz").slab(5, 0, 5, 8, "moyz"), "wall"
    )
    tileset.add(
        "ledge",
        Picture().box(0, 5, 16, 8, bricks("Kabc")).slab(-2, 0, 20, 6, "K34w").box(0, 13, 16, 3, "_"),
        "ledge_down",
    )
    tileset.add("shadow", Picture(16, 16, "_"))
    tileset.add("blocker", Picture(16, 16, lambda x, y: "v" if x in (y, 15 - y) else "."), "wall")
    add_dungeon_props(tileset)
    return tileset
