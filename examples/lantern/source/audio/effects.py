"""The sound effects."""

from pathlib import Path

from audio.synth import Sound, glide, hiss, mix, note, pitch, save_wav


def _run(instrument: str, notes: str, step: float, last: float) -> Sound:
    """Notes one after another; a dot is a rest, and the last is held."""
    names = notes.split()
    return mix(
        *(
            (index * step, 1, note(instrument, pitch(name), last if index == len(names) - 1 else step))
            for index, name in enumerate(names)
            if name != "."
        )
    )


def _fanfare(top: str, under: str, bass: str, step: float) -> Sound:
    return mix(
        (0, 1, _run("brass", top, step, 0.7)),
        (0, 0.55, _run("brass", under, step, 0.7)),
        (0, 0.8, _run("bass", bass, step, 0.7)),
    )


def _effects() -> dict[str, tuple[float, Sound]]:
    """Each with its peak volume."""
    thud, click = glide(150, 45, 0.16, 1), hiss(3800, 3000, 0.02, damping=0.3)
    return {
        "step_grass": (0.2, mix((0, 1, hiss(2200, 3400, 0.08, 0.3)), (0.03, 0.5, hiss(3600, 2400, 0.06)))),
        "step_stone": (0.26, mix((0, 1, hiss(1500, 1300, 0.035, damping=0.2)), (0, 0.6, glide(620, 420, 0.03)))),
        "step_wood": (0.3, mix((0, 1, glide(230, 160, 0.08)), (0, 0.4, hiss(520, 440, 0.06, damping=0.2)))),
        "step_sand": (0.2, hiss(700, 1100, 0.14, 0.35, 1.3)),
        "sword": (0.55, mix((0, 1, hiss(900, 4000, 0.17, 0.35, 0.45)), (0.03, 0.12, glide(2600, 3100, 0.13)))),
        "hit": (0.7, mix((0, 1, hiss(2600, 500, 0.11)), (0, 0.9, glide(380, 90, 0.12, 4)))),
        "hurt": (0.65, mix((0, 1, glide(640, 300, 0.09, 5)), (0.07, 1, glide(440, 130, 0.2, 5)), (0, 0.6, thud))),
        "enemy_death": (
            0.65,
            mix(
                (0, 1, hiss(2400, 200, 0.4)), *((i * 0.055, 0.4, glide(800 - i * 140, 200, 0.08, 3)) for i in range(4))
            ),
        ),
        "cut_grass": (0.42, mix(*((i * 0.04, 1 - i * 0.2, hiss(4000 - i * 400, 2200, 0.09)) for i in range(4)))),
        "pot_break": (
            0.65,
            mix(
                (0, 1, hiss(3000, 1200, 0.16)),
                (0, 0.7, thud),
                *(
                    (0.02 + i * 0.045, 0.5 - i * 0.07, glide(hertz, hertz, 0.06))
                    for i, hertz in enumerate((2100, 3150, 1700, 2700, 3500))
                ),
            ),
        ),
        "lift": (0.4, glide(170, 460, 0.14, 2)),
        "throw": (0.45, mix((0, 1, hiss(1800, 500, 0.2, 0.25, 0.4)), (0, 0.3, glide(560, 240, 0.15)))),
        "push": (0.45, mix(*((i * 0.06, 1, hiss(210 + i % 2 * 70, 190, 0.13, 0.2, 0.4)) for i in range(5)))),
        "fall": (0.45, glide(1500, 220, 0.75, 0.5)),
        "jump": (0.4, glide(260, 820, 0.16, 2)),
        "splash": (
            0.5,
            mix(
                (0, 1, hiss(900, 3200, 0.35, 0.1)),
                *((0.08 * i, 0.3, glide(400 + i * 130, 1100, 0.05)) for i in range(4)),
            ),
        ),
        "hookshot": (
            0.45,
            mix(
                *((i * 0.04, 1, mix((0, 1, click), (0, 0.5, glide(1700 + i % 2 * 500, 1900, 0.03)))) for i in range(10))
            ),
        ),
        "arrow": (0.4, mix((0, 0.7, glide(420, 300, 0.08, 2)), (0.02, 1, hiss(3600, 1500, 0.16, 0.2, 0.3)))),
        "switch": (0.55, mix((0, 1, click), (0.06, 1, glide(330, 220, 0.07, 3)), (0.06, 0.7, click))),
        "door": (
            0.7,
            mix(*((i * 0.05, 0.6, hiss(160 + i * 12, 140, 0.12, 0.2, 0.4)) for i in range(6)), (0.33, 1, thud)),
        ),
        "unlock": (
            0.55,
            mix((0, 1, click), (0.09, 1, click), (0.17, 0.7, thud), (0.18, 0.8, _run("bell", "a5 e6", 0.07, 0.1))),
        ),
        "chest": (
            0.6,
            mix(
                (0, 0.4, glide(110, 210, 0.2, 8)),
                (0.16, 1, _run("harp", "d4 a4 d5 e5 f#5 a5", 0.06, 0.2)),
                (0.56, 1, _run("bell", "e6 d6 a6", 0.11, 0.4)),
            ),
        ),
        "coin": (0.4, _run("bell", "a6 f#6 d7", 0.04, 0.05)),
        "heart": (0.45, _run("flute", "f#5 a5 d6", 0.06, 0.12)),
        "menu_move": (0.25, _run("chip", "a5", 0, 0.025)),
        "menu_confirm": (0.35, _run("chip", "d5 a5 d6", 0.04, 0.07)),
        "menu_cancel": (0.35, _run("chip", "e5 a4", 0.06, 0.08)),
        "text": (0.16, glide(640, 600, 0.03, 1.5)),
        "spell": (
            0.55,
            mix((0, 0.6, hiss(400, 3600, 0.5, 0.6, 0.3)), (0, 0.7, _run("bell", "d5 g#5 a5 c#6 e6 g#6 a6", 0.05, 0.1))),
        ),
        "roar": (
            0.75,
            mix(
                (0, 1, hiss(300, 1400, 0.9, 0.3, 0.3)),
                (0, 0.4, glide(930, 310, 0.9, 6)),
                (0, 0.4, glide(980, 330, 0.9, 6)),
            ),
        ),
        "level_up": (0.6, _fanfare("d5 f#5 a5 e5 g5 b5 d6", "a4 d5 f#5 b4 e5 g5 f#5", "d3 . . g3 . . d3", 0.085)),
        "victory": (
            0.65,
            _fanfare(
                "a4 d5 e5 f#5 . a5 g5 . b5 a5 . c#6 d6",
                "f#4 a4 c#5 d5 . f#5 d5 . g5 e5 . a5 f#5",
                "d3 . . d3 . . g2 . . a2 . . d3",
                0.115,
            ),
        ),
    }


def save_effects(folder: Path) -> None:
    for name, (peak, sound) in _effects().items():
        save_wav(sound, peak, folder / f"{name}.wav")
