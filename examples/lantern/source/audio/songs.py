"""The music. The lantern's theme opens the game as a waltz, and closes it as a march."""

from dataclasses import replace

from audio.band import Part, Song

THEME = Part(
    "bell",
    """
    a4 - d5 - e5 - | f#5 - - - e5 d5 | b4 - d5 - g5 - | f#5 - e5 - - - |
    a4 - d5 - e5 - | f#5 - - - a5 - | b5 - a5 g5 f#5 d5 | e5 - - - - .""",
    "D Bm G A D F#m G A",
    "0-----",
    "024542",
)
THEME_ANSWER = Part(
    "flute",
    """
    b5 - - - a5 g5 | a5 - f#5 - d5 - | g5 - - - f#5 e5 | f#5 - d5 - b4 - |
    b4 - d5 - g5 - | bb5 - - - a5 g5 | f#5 - - - e5 - | d5 - - - - .""",
    "G D Em Bm G Gm A D",
    "0---2-",
    "024542",
    second="strings",
)

VILLAGE = Part(
    "reed",
    """
    c5 - f5 a5 - g5 | f5 - c5 a4 - c5 | d5 - f5 bb5 - a5 | g5 - - e5 - c5 |
    d5 - f5 a5 - f5 | g5 - f5 d5 - bb4 | c5 e5 g5 bb5 - e5 | f5 - - - - .""",
    "F F Bb C Dm Gm C F",
    "0-.2-.",
    ".12.23",
    "k.hh.h",
)
VILLAGE_BRIDGE = Part(
    "flute",
    """
    d6 - - bb5 - f5 | a5 - - f5 - c5 | bb4 d5 g5 bb5 - a5 | a5 - - - g5 f5 |
    f5 - bb5 d6 - c6 | c6 - a5 e5 - a5 | b5 - g5 d5 e5 f5 | g5 - - e5 - .""",
    "Bb F Gm Dm Bb Am G C",
    "0--2-1",
    "012321",
    "k..h.h",
)

MEADOW = Part(
    "brass",
    """
    g4 - - d5 d5 - c5 b4 | a4 - - f5 f5 - e5 d5 | e5 - c5 e5 g5 - a5 g5 | d5 - - - - - b4 d5 |
    e5 - - b4 e5 f#5 g5 - | a5 - g5 e5 c5 - e5 - | a4 c5 e5 g5 - e5 c5 e5 | d5 - - - f#5 - a5 -""",
    "G F C G Em C Am D",
    "0-.02-0.",
    ".2.3.2.3",
    "k.h.s.hhk.k.s.h.",
)
MEADOW_BRIDGE = Part(
    "flute",
    """
    g5 - - - e5 - g5 - | a5 - - - f#5 - d5 - | b5 - - a5 f#5 - d5 f#5 | g5 - - - e5 - - - |
    c6 - - b5 a5 - e5 - | b5 - - a5 g5 - d5 - | eb5 - g5 - bb5 - g5 - | a5 - - - f#5 e5 d5 .""",
    "C D Bm Em Am G Eb D",
    "0--2--3-",
    "0123432101234321",
    "k.h.h.s.",
    "strings",
)

DUNGEON = Part(
    "bell",
    """
    d5 - - - a5 - g#5 - | a5 - - - f5 - d5 - | eb5 - - - g5 - bb5 - | a5 - - - - - . . |
    bb5 - - - g5 - d5 - | f5 - - e5 d5 - a4 - | bb4 - d5 - f5 - g#5 - | a5 - - - c#5 - - .""",
    "Dm Dm Eb Dm Gm Dm Bb A",
    "0-----0.",
    "02320242",
    "k..k....",
)
DUNGEON_DEEPER = Part(
    "reed",
    """
    g4 - - a4 bb4 - d5 - | a4 - - - f4 - - - | g4 - bb4 - eb5 - d5 - | d5 - - - a4 - - - |
    f5 - - e5 d5 - bb4 - | d5 - - c5 bb4 - g4 - | e4 - g4 - bb4 - e5 - | c#5 - - - a4 - - .""",
    "Gm Dm Eb Dm Bb Gm Eo A",
    "0--0--2-",
    "03230423",
    "k..k..h.",
)

BATTLE = Part(
    "brass",
    """
    a4 . a4 c5 e5 - d5 c5 | e5 - - a5 - g5 e5 - | f5 . f5 e5 c5 - a4 c5 | d5 - - b4 - g4 b4 d5 |
    a4 . a4 c5 e5 - a5 b5 | c6 - - b5 - a5 e5 - | f5 - a5 - d5 e5 f5 a5 | g#5 - - e5 - b4 g#4 b4""",
    "Am Am F G Am Am Dm E",
    "00300323",
    "0232",
    "k.h.s.h.k.k.s.hh",
)
BATTLE_RALLY = Part(
    "reed",
    """
    a5 - - - - - g5 f5 | g5 - - - d5 - g5 - | b5 - - - g5 - e5 g5 | a5 - - - - - e5 - |
    f5 - - a5 - - d6 - | c6 - - a5 - - f5 - | b5 - a5 - f5 - d5 - | e5 . e5 . g#5 a5 b5 .""",
    "F G Em Am Dm F Bo E",
    "03030303",
    "0123012301234321",
    "k.hhs.h.k.hks.ss",
    "brass",
)

BOSS = Part(
    "brass",
    """
    c5 - - g4 c5 d5 eb5 - | f#5 g5 - eb5 - c5 - . | db5 - - ab4 db5 eb5 f5 - | g5 ab5 - f5 - db5 - . |
    c5 - - g4 c5 eb5 g5 - | ab5 - - g5 - eb5 c5 - | f5 - ab5 - c6 - ab5 f5 | g5 . g5 . b4 d5 f5 d5""",
    "Cm Cm Db Db Cm Ab Fm G",
    "00.00.32",
    "3232323232323232",
    "k..k..s.k.k.s.s.",
)
BOSS_FLAME = Part(
    "reed",
    """
    g4 - c5 - d5 - eb5 - | eb5 - - - - - d5 c5 | ab4 - c5 - f5 - - - | eb5 - d5 - - - - - |
    g5 - c6 - d6 - eb6 - | eb6 - - - c6 - ab5 - | db6 - - ab5 - - f5 - | b5 - g5 - d5 - b4 -""",
    "Cm Ab Fm G Cm Ab Db G",
    "03030323",
    "0123432101234321",
    "k.h.s.hkk.h.s.ss",
    "brass",
)

ENDING = Part(
    "flute",
    """
    a4 - d5 - e5 - f#5 - | f#5 - - - - - e5 d5 | b4 - d5 - g5 - - - | f#5 - e5 - - - - - |
    a4 - d5 - e5 - f#5 - | a5 - - - - - f#5 a5 | b5 - a5 g5 f#5 - d5 - | e5 - - - - - a5 -""",
    "D Bm G A D F#m G A",
    "0---2---",
    "02345432",
    second="bell",
)
ENDING_LIT = Part(
    "brass",
    """
    b5 - - - - - a5 g5 | a5 - - f#5 d5 - f#5 - | g5 - - - - - f#5 e5 | f#5 - - d5 b4 - d5 - |
    b4 - d5 - g5 - b5 - | bb5 - - - f5 - bb5 - | c6 - - - g5 - e6 - | d6 - - - - - - .""",
    "G D Em Bm G Bb C D",
    "0--02-0-",
    "0123454301234543",
    "k.h.s.hh",
    "strings",
)

SONGS = {
    "title": Song(84, [THEME, THEME_ANSWER], 0.35),
    "village": Song(
        126, [VILLAGE, replace(VILLAGE, second="bell"), VILLAGE_BRIDGE, replace(VILLAGE, lead="flute", second="reed")]
    ),
    "meadow": Song(132, [MEADOW, replace(MEADOW, second="brass"), MEADOW_BRIDGE], 0.2),
    "dungeon": Song(88, [DUNGEON, DUNGEON_DEEPER], 0.45),
    "battle": Song(164, [BATTLE, replace(BATTLE, second="brass"), BATTLE_RALLY], 0.15),
    "boss": Song(172, [BOSS, replace(BOSS, second="reed"), BOSS_FLAME], 0.15),
    "ending": Song(92, [ENDING, ENDING_LIT], 0.3),
}
