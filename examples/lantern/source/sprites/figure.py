"""A jointed figure, 16 by 24, that every person is posed from: a head, a coat, hands and boots."""

from dataclasses import dataclass

from kit.picture import Picture, grid
from kit.sheet import DIRECTIONS, Sheet

# Clothes are drawn in these colours and swapped: coat a b c, collar u v, trim y, boots n o.
CLOTHES = "abcuvyno"
COATS = {
    "down": "uvvvvvvu auvvvuua bcbbvuba bcbybuba nnnyynnn bcbaabba",
    "right": ".uvvvvv. uvuuvvu. vacbbbc. uacbbby. .nnnnny. .abcbbb.",
    "up": "uvvvvvvu auuvvuua bcbuvbba bcbuvbba nnnnunnn bcbbbbba",
}
SKIRTS = ".bcbbbbba. bcbbbbbbaa yyyyyyyyyy"
FRONT_LEGS = (".KK..KK. .on..on. .nn..nn.", ".KK..on. .on..nn. .nn.....", ".on..KK. .nn..on. .....nn.")
SIDE_LEGS = ("...KKK... ...non... ...nnoo..", "..KK.KK.. .nn...ono .nn...nn.", "..KKKK.o. .on..nnn. .noo.....")
WALK = (1, 0, 2, 0)


@dataclass
class Figure:
    heads: dict[str, str]  # Looking down, right and up: 14 wide, with the chin on the last row.
    clothes: str = CLOTHES
    robed: bool = False
    short: int = 0  # Pixels less than a grown figure's height.
    skin: str = "st"
    headroom: int = 0  # Pixels added to the top of the frame, for a tall hat.

    def pose(self, facing: str, step: int = 0, arms: str = "swing", crouch: int = 0, wince: bool = False) -> Picture:
        """`step` is 0 for standing, or 1 or 2 for a foot forward. `arms` is swing, raised, forward or none."""
        if facing == "left":
            return self.pose("right", step, arms, crouch, wince).mirrored()
        picture = Picture(16, 24)
        drop = crouch + self.short + (step > 0)
        picture.paste(self._dress((SIDE_LEGS if facing == "right" else FRONT_LEGS)[step]), 4, 20)
        picture.paste(self._dress(COATS[facing]).crop(0, 0, 8, 6 - self.short), 4, 14 + drop)
        if self.robed:
            picture.paste(self._dress(SKIRTS), 3, 19)
        head = grid(self.heads[facing])
        if wince:
            for x, y, color in head.copy().pixels():
                if color == "k" and head.at(x, y + 1) == "k":
                    head.dot(x, y, "s").dot(x + (1 if x > 7 else -1), y + 1, "k")
        hands = self._arms(facing, step, arms, drop)
        behind = arms == "forward" and facing == "up"
        picture = picture.paste(hands if behind else Picture()).crop(0, -self.headroom, 16, 24 + self.headroom)
        picture.paste(head, 1, self.headroom + 14 + drop - head.height)
        return picture.paste(Picture() if behind else hands, 0, self.headroom).outlined()

    def _dress(self, text: str) -> Picture:
        return grid(text).swapped(CLOTHES + "st", self.clothes + self.skin)

    def _arms(self, facing: str, step: int, arms: str, drop: int) -> Picture:
        picture, swing, top = Picture(16, 24), (0, -1, 1)[step], 15 + drop
        if arms == "raised":
            for x in (6,) if facing == "right" else (1, 13):
                picture.paste(self._dress("ss tt cb cb cb ba ba"), x, top - 7)
        elif arms == "forward" and facing == "right":
            picture.paste(self._dress("cccbss aaaatt"), 9, top)
        elif arms == "forward":
            for x in (3, 11):
                picture.paste(self._dress("cb ba ss tt" if facing == "down" else "cb cb ba"), x, top - (facing == "up"))
        elif arms == "swing" and facing == "right":
            picture.paste(
                self._dress(("cb cb ss tt", "..cb .cb. ss.. tt..", "cb.. .cbs ..st")[step]), (7, 5, 7)[step], top
            )
        elif arms == "swing":
            picture.paste(self._dress(".c cb ss"), 2, top + swing).paste(self._dress("a. ba st"), 12, top - swing)
        return picture


def walking_sheet(name: str, figure: Figure) -> Sheet:
    """Standing and walking, in frames of 16 by 24."""
    sheet = Sheet(name, (8, 22))
    for facing in DIRECTIONS:
        sheet.add(f"idle_{facing}", [figure.pose(facing), figure.pose(facing, wince=True)], [2600, 120])
        sheet.add(f"walk_{facing}", [figure.pose(facing, step) for step in WALK], 150)
    return sheet
