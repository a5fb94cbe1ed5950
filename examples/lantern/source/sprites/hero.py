"""The lamplighter, and the engine's default hero."""

import math
from pathlib import Path

from kit.picture import Picture, grid
from kit.sheet import DIRECTIONS, Sheet
from sprites.figure import WALK, Figure

HERO = Figure(
    {
        "down": """
        ....bccccb....
        ..bccjjcccbb..
        .bccjcyycbbba.
        .bcccyzwybbba.
        .abbbbyybbbaa.
        ..aaaaaaaaaa..
        .xyxxvxxxvxxv.
        xxxvsxvssxsvxv
        .xvsksssskstv.
        .tsskssssksst.
        ..tRssssssRt..
        ...tsssttst...""",
        "right": """
        ....bcccb.....
        ..bccjjcccb...
        .bccjccccbyy..
        .bcccccbbbzw..
        .abbbbbbbbyy..
        ..aaaaaaaaaaaa
        .xxyxxxvxxxv..
        xxxxxvxvsxss..
        .vxxvssssksss.
        vvxvtssssksss.
        ..vvvtssRsss..
        ....vttssst...""",
        "up": """
        ....bccccb....
        ..bccjjcccbb..
        .bccjccccbbba.
        .bccccccbbbba.
        .abbbbbbbbbaa.
        ..aaaayyaaaa..
        .xyxxxxxxxxxv.
        xxxxyxxxyxxxvv
        .xxxxxvxxxxvv.
        .tvxvxxvxxvvt.
        ..vvxvvxvvvv..
        ...uvuvvuvu...""",
    }
)
FRAME = 48
FEET = (24, 32)
HEADING = {"right": 0, "down": 90, "up": -90}


def staged(pose: Picture, dx: int = 0, dy: int = 0) -> Picture:
    """A figure's pose in a frame with room for a weapon."""
    return Picture(FRAME, FRAME).paste(pose, FEET[0] - 8 + dx, FEET[1] + 2 - pose.height + dy)


def _slash(facing: str, phase: int) -> Picture:
    if facing == "left":
        return _slash("right", phase).mirrored()
    start = HEADING[facing] - 85
    sweep = (0, 85, 140, 155)[phase]
    cx, cy = 24, 26 if facing != "up" else 23

    def along(degrees: float, reach: float) -> tuple[float, float]:
        return cx + math.cos(math.radians(degrees)) * reach, cy + math.sin(math.radians(degrees)) * reach

    def trail(x: int, y: int) -> str:
        behind = (start + sweep - math.degrees(math.atan2(y - cy, x - cx))) % 360
        length = (1, 85, 120, 50)[phase]
        inward = 21 - math.hypot(x - cx, y - cy)
        thickness = (1 - behind / length) * (9 if phase < 3 else 3)
        return "." if not 0 < inward < thickness else "w" if inward < thickness * 0.55 else "j"

    angle = start + sweep
    sword = Picture(FRAME, FRAME).line([along(angle, 9), along(angle, 18)], "4", 3)
    sword.line([along(angle, 9), along(angle, 20)], "w").line([along(angle - 20, 9), along(angle + 20, 9)], "y", 2)
    sword = sword.line([along(angle, 3), along(angle, 6)], "b", 2).oval(*along(angle, 7), 1.6, 1.6, "s").outlined()
    lunge = along(HEADING[facing], (-1, 1, 2, 1)[phase])
    body = staged(HERO.pose(facing, (0, 1, 1, 0)[phase], "none"), round(lunge[0] - cx), round(lunge[1] - cy))
    frame = Picture(FRAME, FRAME, trail)
    return frame.paste(sword).paste(body) if math.sin(math.radians(angle)) < -0.3 else frame.paste(body).paste(sword)


def shrunk(pose: Picture, scale: float) -> Picture:
    width, height = round(pose.width * scale), round(pose.height * scale)
    small = Picture(width, height, lambda x, y: pose.at(int((x + 0.5) / scale), int((y + 0.5) / scale)))
    return Picture(FRAME, FRAME).paste(small, FEET[0] - width // 2, FEET[1] - height // 2 - 8 * scale).outlined()


def add_common_moves(sheet: Sheet, figure: Figure) -> None:
    """What every member of the party can do."""
    for facing in DIRECTIONS:
        hurt = staged(figure.pose(facing, 2, "forward", wince=True))
        sheet.add(f"idle_{facing}", [staged(figure.pose(facing, wince=blink)) for blink in (False, True)], [2600, 120])
        sheet.add(f"walk_{facing}", [staged(figure.pose(facing, step)) for step in WALK], 120)
        sheet.add(f"hurt_{facing}", [hurt.swapped("abcPQstvx", "jwwRwwwww"), hurt], [70, 200], once=True)
    spin = zip(("down", "left", "up", "right", "down"), (1, 0.8, 0.6, 0.4, 0.2))
    falling = [shrunk(figure.pose(facing, 1, "raised"), scale) for facing, scale in spin]
    sheet.add("fall", falling + [Picture(FRAME, FRAME)], 110, once=True)
    sheet.add("faint", [Picture(FRAME, FRAME).paste(figure.pose("down", wince=True).turned(3), 12, 20)])
    sheet.add("cheer", [staged(figure.pose("down", 0, "raised"), 0, -hop) for hop in (0, 2)], 240)


def hero_sheet() -> Sheet:
    sheet = Sheet("hero", FEET)
    add_common_moves(sheet, HERO)
    for facing in DIRECTIONS:
        holding = staged(HERO.pose(facing, 0, "raised"))
        sheet.add(f"attack_{facing}", [_slash(facing, phase) for phase in range(4)], [50, 50, 67, 83], once=True)
        sheet.add(f"lift_{facing}", [staged(HERO.pose(facing, 0, "forward", 2, True)), holding], 130, once=True)
        sheet.add(f"hold_{facing}", [holding])
        sheet.add(f"carry_{facing}", [staged(HERO.pose(facing, step, "raised")) for step in WALK], 140)
        sheet.add(f"push_{facing}", [staged(HERO.pose(facing, step, "forward", wince=True)) for step in WALK], 200)
        sheet.add(f"use_{facing}", [staged(HERO.pose(facing, 1, "forward"))], 200, once=True)
    return sheet


def save_defaults(folder: Path) -> None:
    picture = Picture(64, 96)
    for row, facing in enumerate(DIRECTIONS):
        for column, step in enumerate((0, 1, 0, 2)):
            picture.paste(HERO.pose(facing, step), column * 16, row * 24)
    picture.save(folder / "hero.png")
