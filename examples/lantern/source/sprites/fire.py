"""Flames of any size."""

import math

from kit.picture import Picture, tone

FRAMES = 4


def flame(width: int, height: int, frame: int, ramp: str = "vxyzw") -> Picture:
    phase = frame * math.tau / FRAMES

    def paint(x: int, y: int) -> str:
        up = 1 - (y + 0.5) / height
        rise = up / (0.93 + 0.07 * math.cos(phase))
        if rise >= 1:
            return "."
        half = math.sqrt(1 - (1 - rise / 0.3) ** 2) if rise < 0.3 else math.cos((rise - 0.3) / 0.7 * 1.45) ** 1.3
        across = (x + 0.5) / width * 2 - 1 - math.sin(phase - up * 5) * up * 0.38
        if abs(across) > half + 0.04:
            return "."
        return tone(ramp, 1.02 - max(abs(across) / (half + 0.1), abs(up - 0.27) * 1.35) * 0.92)

    return Picture(width, height, paint)
