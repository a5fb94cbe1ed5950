"""Oscillators, instruments and drums. Sounds are arrays of samples between -1 and 1; times are seconds."""

import wave
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]
RATE = 22050
SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}

# Harmonics; attack; how fast the note dies away; how much faster its upper harmonics do; release; vibrato.
INSTRUMENTS: dict[str, tuple[tuple[float, ...], float, float, float, float, float]] = {
    "flute": ((1, 0.3, 0.16, 0.05), 0.03, 0.3, 0, 0.08, 0.006),
    "reed": ((1, 0.1, 0.5, 0.08, 0.25, 0.04, 0.1), 0.015, 0.6, 0.2, 0.06, 0.005),
    "brass": ((1, 0.7, 0.5, 0.36, 0.26, 0.17, 0.11, 0.06), 0.018, 0.7, 0.4, 0.06, 0.005),
    "strings": ((1, 0.5, 0.3, 0.2, 0.12, 0.07), 0.16, 0.15, 0, 0.3, 0.004),
    "harp": ((1, 0.5, 0.28, 0.14, 0.08), 0.003, 4, 3, 0.35, 0),
    "bell": ((1, 0.05, 0.02, 0.3, 0, 0, 0.1), 0.002, 2.6, 1.5, 0.6, 0),
    "bass": ((1, 0.6, 0.32, 0.16, 0.08), 0.006, 1.6, 1.6, 0.04, 0),
    "chip": ((1, 0, 0.33, 0, 0.2, 0, 0.14), 0.002, 5, 0, 0.03, 0),
}


def clock(seconds: float) -> Sound:
    return np.arange(int(seconds * RATE)) / RATE


def pitch(name: str) -> int:
    """The MIDI number of a note such as c4, f#5 or bb3."""
    return SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b") + 12 * (int(name[-1]) + 1)


@cache
def note(instrument: str, number: int, seconds: float) -> Sound:
    harmonics, attack, decay, dulling, release, vibrato = INSTRUMENTS[instrument]
    time, hertz = clock(seconds + release), 440 * 2 ** ((number - 69) / 12)
    wobble = vibrato * np.sin(time * 2 * np.pi * 5.5) * np.clip(time * 4 - 0.6, 0, 1)
    phase = np.cumsum(1 + wobble) * hertz * 2 * np.pi / RATE
    sound = np.zeros(len(time))
    for index, level in enumerate(harmonics):
        if hertz * (index + 1) < RATE * 0.45:
            sound += level * np.sin(phase * (index + 1)) * np.exp(-time * dulling * index)
    shape = np.minimum(time / attack, 1) * np.exp(-time * decay) * np.clip((seconds + release - time) / release, 0, 1)
    sound *= shape / sum(harmonics) ** 0.7
    return sound


def fade(sound: Sound, swell: float = 0.02, curve: float = 2) -> Sound:
    """Rises for the first `swell` of its length, then dies away."""
    along = np.linspace(0, 1, len(sound))
    shape: Sound = np.minimum(along / swell, ((1 - along) / (1 - swell)) ** curve)
    return sound * shape


def glide(start: float, end: float, seconds: float, buzz: float = 0) -> Sound:
    """A tone that slides between two frequencies. `buzz` squares it off."""
    tone = np.sin(np.cumsum(np.geomspace(start, end, len(clock(seconds)))) * 2 * np.pi / RATE)
    return fade(np.tanh(tone * (1 + buzz)), curve=1.3)


def hiss(start: float, end: float, seconds: float, swell: float = 0.02, damping: float = 0.9) -> Sound:
    """Noise through a band-pass filter whose centre slides between two frequencies."""
    count = len(clock(seconds))
    noise, sound = np.random.RandomState(int(start)).uniform(-1, 1, count), np.zeros(count)
    low = band = 0.0
    for index, step in enumerate(np.minimum(np.geomspace(start, end, count) * 2 * np.pi / RATE, 1.2)):
        low += step * band
        band += step * (noise[index] - low - damping * band)
        sound[index] = band
    return fade(sound / np.abs(sound).max(), swell)


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Adds up parts, each a start, a volume and a sound."""
    result = np.zeros(max(int(start * RATE) + len(sound) for start, _, sound in parts))
    for start, volume, sound in parts:
        result[int(start * RATE) :][: len(sound)] += sound * volume
    return result


def save_wav(sound: Sound, peak: float, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(sound / np.abs(sound).max() * peak * 32767).astype("<i2").tobytes())
