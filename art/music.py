"""Synthesises a loop for each world, as a WAV file. Usage: music.py FOLDER

A loop is sixteen bars of four beats. What rings past its end is added to its start, so it has no seam.
"""

import functools
import math
import operator
import sys
import wave
from array import array
from dataclasses import dataclass
from pathlib import Path

RATE: int = 22050
BARS: int = 16
PEAK: float = 0.4

# Semitones above the key note.
MAJOR: tuple[int, ...] = (0, 2, 4, 5, 7, 9, 11)
LYDIAN: tuple[int, ...] = (0, 2, 4, 6, 7, 9, 11)
MIXOLYDIAN: tuple[int, ...] = (0, 2, 4, 5, 7, 9, 10)
DORIAN: tuple[int, ...] = (0, 2, 3, 5, 7, 9, 10)
MINOR: tuple[int, ...] = (0, 2, 3, 5, 7, 8, 10)


@dataclass(frozen=True)
class Voice:
    """Each partial is a multiple of the pitch, its loudness, and how fast it dies away."""

    partials: tuple[tuple[float, float, float], ...]
    attack: float
    seconds: float


BELL = Voice(((1, 1, 1.8), (2, 0.22, 3.5), (4, 0.07, 7)), 0.008, 2.4)
WOOD = Voice(((1, 1, 6), (3.9, 0.16, 24)), 0.005, 0.9)
REED = Voice(((1, 1, 2.2), (3, 0.16, 3), (5, 0.04, 5)), 0.05, 1.6)
PLUCK = Voice(((1, 1, 5), (2, 0.35, 8), (3, 0.12, 12)), 0.006, 0.9)
BASS = Voice(((1, 1, 1.3), (2, 0.35, 2.2)), 0.03, 2.4)
PAD = Voice(((1, 1, 0.25), (1.004, 0.7, 0.25), (2, 0.14, 0.5)), 1.4, 7.0)


@dataclass(frozen=True)
class Piece:
    """Notes are steps of the scale from 1, with 0 just below and `a` to `c` above 9. A dot rests.

    `chords` has a root for every two bars. `figure` is one bar of notes of the chord, over and over.
    `melody` has a word for every two bars, and a note for every beat.
    """

    key: int
    scale: tuple[int, ...]
    tempo: int
    chords: str
    figure: str
    figure_voice: Voice
    melody: str
    melody_voice: Voice


PIECES: dict[str, Piece] = {
    "1-basics": Piece(60, MAJOR, 78, "16451642", "1.5.8.5.", WOOD,
                      "..3.5.3. 6...3... ..4.6.8. 7.5..... ..3.5.8. a.8.6... ..8.6.4. 2...4...", BELL),
    "2-robot": Piece(62, MIXOLYDIAN, 88, "10411045", "151.851.", PLUCK,
                     "123.5... 4.2.0... 456.8... 5.3..... 123.5.8. 7...4... 6.4.1.4. 5.......", REED),
    "3-gates": Piece(57, DORIAN, 80, "14131475", "1..5..8.", PLUCK,
                     "5...8.7. 6....... 5...3.1. 3....... 5...8.a. b...8... 9.7.4... 5.......", BELL),
    "4-sleepers": Piece(65, LYDIAN, 58, "12151263", "1...5...", BELL,
                        "..5.3... ..4.2... ..3.5.8. 7....... ..5.3... ..6.4... ..3.1... 0.......", BELL),
    "5-siding": Piece(58, MIXOLYDIAN, 92, "11041450", "1.5.15.5", WOOD,
                      "5...8... 8...5... 4.7.9... 8.6.4... 5...8... 8.6.b... 9.7.5... 4.2.0...", REED),
    "6-crates": Piece(55, MAJOR, 72, "14251465", "1.15.3.5", WOOD,
                      "5.5.3... 4.6.8... 6.6.4... 5.7.9... a.8.5... b.8.6... 8.6.3... 2...5...", REED),
    "7-fast": Piece(64, MINOR, 104, "16301645", "15851585", PLUCK,
                    ".55.8... .66.3... .55.7... .44.2... .55.8.a. .88.6... .66.4.1. .22.5...", WOOD),
    "8-together": Piece(60, MINOR, 84, "16371645", "1.585.3.", PLUCK,
                        "..3.5.3. 6...3... 345.7... 9.7.4... 5...8.a. b.a.8... 8.6.4.6. 5.......", REED),
}  # fmt: skip


@functools.cache
def sound(voice: Voice, pitch: int, gain: float) -> list[float]:
    """One note. `pitch` is a MIDI number."""
    step: float = math.tau * 440 * 2 ** ((pitch - 69) / 12)
    samples: list[float] = []
    for at in range(int(voice.seconds * RATE)):
        time: float = at / RATE
        shape: float = min(1.0, time / voice.attack, 3 * (1 - time / voice.seconds))
        wave_sum: float = sum(
            loudness * math.exp(-decay * time) * math.sin(step * multiple * time)
            for multiple, loudness, decay in voice.partials
        )
        samples.append(gain * shape * shape * (3 - 2 * shape) * wave_sum)
    return samples


def render(piece: Piece) -> list[float]:
    beat: float = 60 / piece.tempo * RATE
    length: int = round(4 * BARS * beat)
    out: list[float] = [0.0] * (length + 8 * RATE)

    def play(voice: Voice, step: int, octave: int, when: float, gain: float) -> None:
        pitch: int = piece.key + 12 * (octave + (step - 1) // 7) + piece.scale[(step - 1) % 7]
        samples: list[float] = sound(voice, pitch, gain)
        # The first note comes a moment after the seam, where a codec is least exact.
        start: int = round((when + 0.25) * beat)
        span = slice(start, start + len(samples))
        out[span] = map(operator.add, out[span], samples)

    for index, (chord, phrase) in enumerate(zip(piece.chords, piece.melody.split(), strict=True)):
        root: int = int(chord)
        for step in (root, root + 2, root + 4):
            play(PAD, step, -1, 8 * index, 0.13)
        for bar in (8 * index, 8 * index + 4):
            play(BASS, root, -2 if piece.key > 58 else -1, bar, 0.4)
            for eighth, note in enumerate(piece.figure):
                if note != ".":
                    play(piece.figure_voice, root + int(note) - 1, -1, bar + eighth / 2, 0.24)
        for when, note in enumerate(phrase, 8 * index):
            if note != ".":
                for delay, gain in ((0, 0.42), (0.75, 0.12), (1.5, 0.04)):
                    play(piece.melody_voice, int(note, 16), 0, when + delay, gain)

    tail: list[float] = out[length:]
    out[: len(tail)] = map(operator.add, out, tail)
    scale: float = PEAK / max(map(abs, out[:length]))
    return [sample * scale for sample in out[:length]]


def main(folder: Path) -> None:
    for name, piece in PIECES.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * 32767) for sample in render(piece))).tobytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
