"""Writes sprite sheets in the format of Aseprite's JSON export."""

import json
from pathlib import Path

from kit.picture import Picture

DIRECTIONS = ("down", "left", "right", "up")
COLUMNS = 8


class Sheet:
    """Animations whose frames have one size. `feet` is stored as the pivot of a slice of that name."""

    def __init__(self, name: str, feet: tuple[int, int]) -> None:
        self.name, self.feet = name, feet
        self.frames: list[tuple[Picture, int]] = []
        self.tags: list[dict[str, str | int]] = []

    def add(self, tag: str, frames: list[Picture], milliseconds: int | list[int] = 130, once: bool = False) -> "Sheet":
        times = milliseconds if isinstance(milliseconds, list) else [milliseconds] * len(frames)
        first = len(self.frames)
        self.frames += zip(frames, times, strict=True)
        self.tags.append({"name": tag, "from": first, "to": len(self.frames) - 1, "direction": "forward"})
        if once:
            self.tags[-1]["repeat"] = "1"
        return self

    def save(self, folder: Path) -> None:
        width, height = self.frames[0][0].width, self.frames[0][0].height
        unique: list[list[list[str]]] = []
        for frame, _ in self.frames:
            assert (frame.width, frame.height) == (width, height), self.name
            if frame.rows not in unique:
                unique.append(frame.rows)
        image = Picture(width * min(COLUMNS, len(unique)), height * -(-len(unique) // COLUMNS))
        whole = {"x": 0, "y": 0, "w": width, "h": height}
        entries, drawn = [], set()
        for number, (frame, duration) in enumerate(self.frames):
            row, column = divmod(unique.index(frame.rows), COLUMNS)
            if (row, column) not in drawn:
                drawn.add((row, column))
                image.paste(frame, column * width, row * height)
            entries.append(
                {
                    "filename": f"{self.name} {number}",
                    "frame": whole | {"x": column * width, "y": row * height},
                    "rotated": False,
                    "trimmed": False,
                    "spriteSourceSize": whole,
                    "sourceSize": {"w": width, "h": height},
                    "duration": duration,
                }
            )
        pivot = {"x": self.feet[0], "y": self.feet[1]}
        meta = {
            "image": f"{self.name}.png",
            "format": "RGBA8888",
            "size": {"w": image.width, "h": image.height},
            "scale": "1",
            "frameTags": self.tags,
            "slices": [{"name": "feet", "keys": [{"frame": 0, "bounds": whole, "pivot": pivot}]}],
        }
        image.save(folder / f"{self.name}.png")
        lines = ",\n".join(map(json.dumps, entries))
        (folder / f"{self.name}.json").write_text(f'{{"frames": [\n{lines}\n],\n"meta": {json.dumps(meta)}}}\n')
