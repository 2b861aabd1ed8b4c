"""Synthesises the game's sounds. Usage: sounds.py FOLDER"""

import math
import random
import struct
import sys
import wave
from pathlib import Path

RATE: int = 22050
Samples = list[float]


def envelope(at: int, count: int) -> float:
    """A 4 ms attack, so that nothing clicks, then a fall to silence."""
    return min(1.0, at / (0.004 * RATE)) * (1 - at / count) ** 2


def tone(start: float, end: float, seconds: float, gain: float, buzz: float = 0.3) -> Samples:
    """A glide between two pitches. `buzz` adds the odd harmonics of a piezo speaker."""
    count: int = int(seconds * RATE)
    phase: float = 0.0
    samples: Samples = []
    for at in range(count):
        phase += math.tau * start * (end / start) ** (at / count) / RATE
        shape: float = math.sin(phase) + buzz * (math.sin(3 * phase) / 3 + math.sin(5 * phase) / 5)
        samples.append(gain * shape * envelope(at, count))
    return samples


def noise(seconds: float, gain: float, brightness: float) -> Samples:
    """Noise through a low-pass filter that closes as it fades."""
    dice = random.Random(8972)
    count: int = int(seconds * RATE)
    level: float = 0.0
    samples: Samples = []
    for at in range(count):
        level += (dice.random() * 2 - 1 - level) * brightness * (1 - 0.8 * at / count)
        samples.append(gain * level * envelope(at, count))
    return samples


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Adds sounds, each from its own start in seconds."""
    out: Samples = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for at, sample in enumerate(samples, int(start * RATE)):
            out[at] += sample
    return out


def tune(pitches: list[float], beat: float, ring: float, gain: float) -> Samples:
    return mix(*((index * beat, tone(pitch, pitch, ring, gain)) for index, pitch in enumerate(pitches)))


SOUNDS: dict[str, Samples] = {
    "step": tone(520, 660, 0.06, 0.25),
    "drive": mix((0, tone(110, 170, 0.14, 0.2, 1.5)), (0, noise(0.12, 0.15, 0.1))),
    "turn": tone(260, 380, 0.09, 0.14, 1.2),
    "refuse": tune([150, 130], 0.07, 0.08, 0.4),
    "explode": mix((0, noise(0.5, 0.9, 0.35)), (0, tone(130, 40, 0.35, 0.4))),
    "ram": mix((0, noise(0.2, 0.45, 0.8)), (0, tone(310, 90, 0.18, 0.35, 1.5)), (0.01, tone(1245, 1180, 0.15, 0.12))),
    "shield": mix((0, tone(1800, 500, 0.3, 0.25, 1.0)), (0, tone(1830, 520, 0.3, 0.2))),
    "teleport": mix((0, tone(250, 2200, 0.25, 0.25)), (0.06, tone(375, 3300, 0.22, 0.15))),
    "undo": tone(620, 400, 0.08, 0.22),
    "select": tone(880, 990, 0.05, 0.18),
    "gate": mix((0, noise(0.16, 0.3, 0.15)), (0, tone(180, 95, 0.16, 0.18, 1.2)), (0.14, tone(85, 60, 0.12, 0.45))),
    "click": mix((0, tone(1500, 900, 0.025, 0.25)), (0.035, tone(1000, 1300, 0.03, 0.18))),
    "scrape": mix(*((0.035 * bump, noise(0.07, 0.4, 0.22)) for bump in range(5)), (0, tone(75, 65, 0.22, 0.22, 2.0))),
    "crush": mix((0, noise(0.14, 0.7, 0.9)), (0.04, noise(0.25, 0.5, 0.2)), (0, tone(220, 45, 0.25, 0.4, 1.8))),
    "dash": mix((0, noise(0.11, 0.16, 0.7)), (0, tone(700, 1900, 0.1, 0.1))),
    "snore": mix(*((0.04 * flap, tone(70 + 3 * flap, 66, 0.06, 0.1, 2.0)) for flap in range(9)), (0.5, tone(700, 480, 0.35, 0.03, 0))),
    "wake": mix((0, tone(500, 1100, 0.07, 0.22, 1.0)), (0.07, tone(1400, 1500, 0.12, 0.2, 1.0))),
    "reroute": tune([660, 880, 1175], 0.04, 0.12, 0.09),
    "call": mix((0, tone(784, 784, 0.16, 0.16, 1.0)), (0.11, tone(1047, 1047, 0.3, 0.16, 1.0))),
    "recall": mix((0, tone(1047, 1047, 0.16, 0.14, 1.0)), (0.11, tone(784, 784, 0.3, 0.14, 1.0))),
    "finish": mix((0, noise(0.9, 0.8, 0.25)), (0, tone(110, 28, 0.8, 0.55)), (0.12, tune([1568, 1319, 1760, 1175], 0.09, 0.08, 0.07))),
    "power-up": mix((0, tone(45, 180, 0.9, 0.3, 1.5)), (0.75, tune([392, 523, 784], 0.07, 0.6, 0.2))),
    "boot": mix((0, tone(988, 988, 0.18, 0.2, 1.5)), (0.4, tune([131, 196, 262, 330, 392, 587], 0.04, 2.2, 0.16))),
    "win": tune([523, 659, 784, 1047, 784, 1319], 0.085, 0.4, 0.24),
    "lose": mix((0, noise(0.3, 0.4, 0.3)), (0.05, tune([392, 349, 294, 196], 0.14, 0.35, 0.3))),
}


def main(folder: Path) -> None:
    for name, samples in SOUNDS.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(32767 * math.tanh(sample))) for sample in samples))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
