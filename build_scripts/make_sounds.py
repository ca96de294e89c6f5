"""Writes assets/sounds. Run as `python -m build_scripts.make_sounds [NAME ...]`.

Every tune is in C major, so sounds that overlap still agree.
"""

import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from build_scripts.music.sampler import write_opus
from build_scripts.music.stings import STINGS, sting
from build_scripts.synth import (
    RATE,
    Overtone,
    Signal,
    burst,
    decay,
    fade,
    glide,
    hertz,
    horn,
    master,
    mix,
    noise,
    reverb,
    sine,
    strike,
    wind,
)

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

DIE = [(1, 1, 0.006), (1.58, 0.7, 0.004), (2.31, 0.35, 0.003)]
CLAY = [(1, 1, 0.008), (1.47, 0.6, 0.006), (2.09, 0.35, 0.004), (0.36, 0.5, 0.007)]
WOOD = [(1, 1, 0.016), (1.72, 0.5, 0.011), (2.9, 0.3, 0.006)]
BOWL = [(1, 1, 0.07), (2.32, 0.5, 0.05), (3.9, 0.2, 0.03)]
DRUM = [(1, 1, 0.2), (1.5, 0.6, 0.16), (2, 0.5, 0.12), (2.44, 0.25, 0.08), (3, 0.2, 0.05)]
MARIMBA = [(1, 1, 0.11), (4, 0.2, 0.03), (9.9, 0.03, 0.01)]
BELL = [(1, 1, 0.22), (2, 0.25, 0.14), (3, 0.08, 0.08), (4.17, 0.05, 0.04)]
CHIME = [(1, 1, 0.16), (2, 0.3, 0.1), (2.76, 0.22, 0.06), (5.4, 0.1, 0.025)]
GONG = [(1, 1, 0.5), (2, 0.8, 0.45), (3, 0.6, 0.4), (4.02, 0.5, 0.3), (6.05, 0.3, 0.2)]
POT_NOTES = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")  # from empty to full
STAR_NOTES = ("G5", "A5", "C6", "D6", "E6", "G6", "A6", "C7")


def run(notes: str, gap: float, voice: list[Overtone]) -> Signal:
    return mix(
        (index * gap, 1, strike(hertz(note), voice, attack=0.003))
        for index, note in enumerate(notes.split())
    )


def chord(notes: str, seconds: float) -> Signal:
    pitches = [hertz(note) for note in notes.split()]
    return mix((0.004 * i, 1 / len(pitches), horn(p, seconds)) for i, p in enumerate(pitches))


def knock(random: Random, pitch: float, material: list[Overtone]) -> Signal:
    body = strike(pitch * random.uniform(0.88, 1.12), material)
    return mix([(0, 1, body), (0, 0.6, burst(random, 0.003, pitch / 2, pitch * 3))])


def timpani(random: Random, note: str) -> Signal:
    return mix([(0, 1, strike(hertz(note), DRUM, 0.002)), (0, 0.4, burst(random, 0.015, 90, 1200))])


def cymbal(random: Random) -> Signal:
    return burst(random, 0.35, 4000, 7000)


def rattle(random: Random) -> Signal:
    """Two shakes, in each of which three dice hit the cup and then each other."""
    hits = []
    for shake, force in ((0.002, 1.0), (0.145, 0.85)):
        for die in range(3):
            start = shake + 0.03 * die + random.uniform(0, 0.016)
            level = force * random.uniform(0.55, 1)
            hits.append((start, 0.7 * level, knock(random, 480, WOOD)))
            hits.append((start + random.uniform(0.004, 0.02), level, knock(random, 1700, DIE)))
    return mix(hits)


def whoosh(random: Random, seconds: float) -> Signal:
    rise = [(0.0, 1.0, 200, 800), (0.2, 0.7, 600, 1600), (0.4, 0.35, 1200, 2600)]
    span = 0.6 * seconds
    return mix(
        (start * seconds, level, fade(noise(random, span, low, high), span / 2, span / 2))
        for start, level, low, high in rise
    )


def throw(random: Random) -> Signal:
    leaving = [(0.002 + 0.025 * i, 0.5 - 0.12 * i, knock(random, 1600, DIE)) for i in range(3)]
    return mix([(0, 1, whoosh(random, 0.3)), *leaving])


def bounce(random: Random) -> Signal:
    """Mostly the table's thud, with enough of the die's clack to carry on a TV's speakers."""
    return mix(
        [
            (0.001, 1, knock(random, 250, WOOD)),
            (0.001, 0.7, knock(random, 1100, DIE)),
            (random.uniform(0.03, 0.055), 0.2, knock(random, 1250, DIE)),
        ]
    )


def chip(random: Random) -> Signal:
    """A chip lands on one edge, then settles in ever quicker taps."""
    pitch, gap = random.uniform(1900, 2400), random.uniform(0.022, 0.036)
    taps = ((0, 1), (1, 0.45), (1.6, 0.18))
    return mix((0.001 + gap * beat, level, knock(random, pitch, CLAY)) for beat, level in taps)


def pot(note: str, random: Random) -> Signal:
    bowl = strike(hertz(note) * random.uniform(0.99, 1.01), BOWL)
    slide = random.uniform(0.06, 0.1)
    return mix([(0, 1, chip(random)), (0.001, 0.7, bowl), (slide, 0.3, chip(random))])


def pour(random: Random) -> Signal:
    starts = [0.0, *(random.triangular(0, 1.45, 0.35) for _ in range(75))]
    chips = [(start, random.uniform(0.35, 1), chip(random)) for start in starts]
    sliding = fade(noise(random, 1.4, 300, 1500), 0.3, 0.9)
    return reverb(mix([*chips, (0, 0.25, sliding), (1.43, 0.5, chip(random))]), 0.12)


def step(random: Random) -> Signal:
    """A paw on floorboards."""
    return mix([(0.001, 1, knock(random, 330, WOOD)), (0, 0.7, burst(random, 0.008, 200, 1400))])


def land(random: Random) -> Signal:
    """One foot comes down just before the other."""
    thump = decay(glide(random.uniform(170, 210), 80, 0.14), 0.035)
    return mix([(0, 0.8, thump), (0, 0.8, step(random)), (0.035, 0.6, step(random))])


def catch(random: Random) -> Signal:
    """Two soft hands close."""
    pop = decay(glide(random.uniform(380, 480), 700, 0.06), 0.012)
    return mix([(0, 1, burst(random, 0.007, 400, 2200)), (0.002, 0.7, pop)])


def heap(random: Random) -> Signal:
    """Someone lands on a heap of chips, and a few slide down its sides."""
    crunch = [(random.expovariate(25), random.uniform(0.3, 0.7), chip(random)) for _ in range(18)]
    slide = [(0.14 + 0.5 * (i / 12) ** 1.5, 0.45 * 0.88**i, chip(random)) for i in range(12)]
    return reverb(mix([(0, 1.2, land(random)), *crunch, *slide]), 0.12)


def keep(_: Random) -> Signal:
    return run("E4", 0, MARIMBA)


def skip(random: Random) -> Signal:
    return mix([(0, 1, fade(glide(480, 390, 0.1), 0.02, 0.08)), (0, 0.5, whoosh(random, 0.14))])


def chime(notes: str) -> Callable[[Random], Signal]:
    return lambda _: reverb(
        mix([(0, 1, run(notes, 0.09, MARIMBA)), (0, 1, run(notes, 0.09, BELL))])
    )


def comeback(_: Random) -> Signal:
    climb = run("C5 E5 G5 C6", 0.075, MARIMBA)
    return reverb(
        mix(
            [
                (0, 0.7, climb),
                (0.3, 1, chord("E4 G4 C5", 0.3)),
                (0.3, 0.5, run("E6 G6", 0.08, BELL)),
            ]
        )
    )


def snatch(random: Random) -> Signal:
    """A slide whistle, and tiptoes away."""
    whistle = fade(glide(420, 1150, 0.17), 0.03, 0.04)
    tiptoes = run("A5 E5", 0.09, MARIMBA)
    return reverb(mix([(0, 0.5, whoosh(random, 0.2)), (0, 0.6, whistle), (0.19, 0.8, tiptoes)]))


def jackpot(random: Random) -> Signal:
    return reverb(
        mix(
            [
                (0, 0.4, run("C5 E5 G5 C6 E5 G5 C6 E6", 0.055, BELL)),
                (0.46, 1.4, chord("C4 G4 C5 E5", 0.6)),
                (0.46, 0.5, timpani(random, "C3")),
                (0.46, 0.15, cymbal(random)),
                (0.5, 0.22, run("G6 E6 G6 C7 G6 C7", 0.08, BELL)),
            ]
        )
    )


def showdown(random: Random) -> Signal:
    """Dun, dun, DUN: more pantomime than menace."""
    calls = [(0.0, "A3 E4 A4", 0.13, "A2"), (0.22, "G3 D4 G4", 0.13, "G2")]
    calls.append((0.46, "A3 E4 A4 C5", 0.65, "A2"))
    horns = [(start, 1.0, chord(notes, seconds)) for start, notes, seconds, _ in calls]
    drums = [(start, 0.4, timpani(random, note)) for start, _, _, note in calls]
    return reverb(mix(horns + drums))


def carry_over(_: Random) -> Signal:
    """Ends away from the home note, because the pot is still to be won."""
    steps = run("E5 D5 C5", 0.13, MARIMBA)
    question = run("G4 D5 G5", 0.04, BELL)
    return reverb(mix([(0, 1, steps), (0.45, 0.6, question), (0.45, 0.6, chord("G3 D4 B4", 0.3))]))


def star(note: str, _: Random) -> Signal:
    """A chime, and its twinkle an octave up."""
    ring, twinkle = (strike(hertz(note) * multiple, CHIME, 0.002) for multiple in (1, 2))
    return reverb(mix([(0, 1, ring), (0.05, 0.3, twinkle)]), 0.15)


def throne(random: Random) -> Signal:
    """Two heralds climb in horn fifths."""
    calls = [(0.0, "E4 C5", 0.14), (0.2, "E4 C5", 0.04), (0.3, "G4 D5", 0.04)]
    horns = [(start, 0.75, chord(notes, seconds)) for start, notes, seconds in calls]
    seated = [(0.42, 1.2, chord("C4 G4 C5 E5", 0.5)), (0.42, 0.35, timpani(random, "C3"))]
    return reverb(mix(horns + seated))


def card(random: Random) -> Signal:
    """It slides off the pack, snaps over and pats the felt."""
    snap = random.uniform(0.055, 0.08)
    return mix(
        [
            (0, 0.4, fade(noise(random, snap + 0.01, 1500, 5000), snap, 0.01)),
            (snap, 1, burst(random, 0.006, 900, 5500)),
            (snap + 0.03, 0.45, burst(random, 0.012, 150, 900)),
        ]
    )


def snare(random: Random) -> Signal:
    return mix([(0, 0.5, knock(random, 210, WOOD)), (0, 1, burst(random, 0.035, 700, 5000))])


def drumroll(random: Random) -> Signal:
    """It has no last stroke, which is left to whatever it announces."""
    strokes = [
        (0.036 * i + random.uniform(0, 0.005), 6 ** (i / 40) * (1 - 0.2 * (i % 2)), snare(random))
        for i in range(41)
    ]
    return reverb(mix(strokes), 0.15)


def crown(random: Random) -> Signal:
    """The gong's overtones carry the deep hit on speakers too small for its root."""
    return reverb(
        mix(
            [
                (0, 0.7, strike(hertz("C2"), GONG, 0.004)),
                (0, 0.6, timpani(random, "C3")),
                (0, 0.2, cymbal(random)),
                (0.02, 0.2, run("C5 G5 C6 E6 G6 C7 E7 G7", 0.05, BELL)),
                (0.5, 0.12, run("C7 G6 E7 C7 G7 E7", 0.09, CHIME)),
                (1.06, 0.06, run("G6 C7 G7 E7 C7", 0.12, CHIME)),
            ]
        ),
        0.25,
    )


def ta_da(ta: str, da: str, sparkle: str, random: Random) -> Signal:
    return reverb(
        mix(
            [
                (0, 0.8, chord(ta, 0.05)),
                (0.15, 1, chord(da, 0.36)),
                (0.15, 0.07, burst(random, 0.14, 4000, 7000)),
                (0.17, 0.2, run(sparkle, 0.06, CHIME)),
            ]
        )
    )


def crinkle(random: Random, seconds: float) -> Signal:
    starts = [0.0, *(random.triangular(0, seconds, seconds / 3) for _ in range(int(130 * seconds)))]
    return mix((at, random.uniform(0.3, 1), burst(random, 0.003, 1500, 6000)) for at in starts)


def present(random: Random) -> Signal:
    """Something inside bumps the box twice."""
    bumps = [(start, 0.45, knock(random, 300, WOOD)) for start in (0.002, 0.17)]
    return mix([*bumps, (0, 1, crinkle(random, 0.12)), (0.17, 0.8, crinkle(random, 0.16))])


def unwrap(random: Random) -> Signal:
    """Paper rips, ever faster, and the lid pops."""
    fibres = [
        (0.3 * (i / 55) ** 0.7, random.uniform(0.3, 0.7), burst(random, 0.004, 600 + 30 * i, 5000))
        for i in range(55)
    ]
    pop = fade(decay(glide(300, 1000, 0.1), 0.03), 0.002, 0.02)
    sparkle = reverb(run("G6 C7 E7", 0.06, CHIME))
    return mix([*fibres, (0, 0.4, crinkle(random, 0.35)), (0.37, 1, pop), (0.43, 0.2, sparkle)])


def whirlwind(random: Random) -> Signal:
    """Two howls circle as they rise and fall, with chips rattling inside."""
    seconds = 2.5
    swell = sine(0.5 / seconds, seconds)
    howls = []
    for pitch, turns, level in ((330, 3.2, 1.0), (620, 4.3, 0.5)):
        circling = zip(swell, sine(turns, seconds), strict=True)
        pitches = [pitch * math.exp2(1.2 * height + 0.3 * turn) for height, turn in circling]
        howls.append((0.0, level, wind(random, pitches)))
    chips = [(random.uniform(0.6, 1.9), 0.12, chip(random)) for _ in range(12)]
    return fade(mix([*howls, *chips, (0, 0.4, noise(random, seconds, 80, 400))]), 0.45, 0.7)


def gulp(pitch: float, random: Random) -> Signal:
    """The throat drops, and a bubble comes back up."""

    def throat(start: float, end: float, seconds: float) -> Signal:
        tones = mix((0, 0.55**k, glide(k * start, k * end, seconds)) for k in (1, 2, 3))
        return fade(tones, 0.008, seconds / 2)

    down, up = throat(pitch, 0.45 * pitch, 0.1), throat(0.55 * pitch, 1.7 * pitch, 0.09)
    return mix([(0, 0.2, knock(random, 900, WOOD)), (0.005, 1, down), (0.125, 0.9, up)])


def swap(random: Random) -> Signal:
    """Two slide whistles cross."""
    ways = ((hertz("C5"), hertz("G6")), (hertz("G6"), hertz("C5")))
    whistles = [(0.0, 0.5, fade(glide(*way, 0.85), 0.08, 0.15)) for way in ways]
    return reverb(mix([*whistles, (0.1, 0.7, whoosh(random, 0.7))]), 0.12)


def arrow(random: Random) -> Signal:
    """The string twangs, and the shaft flies, strikes and quivers."""
    string = strike(hertz("G3"), [(k, 1 / k, 0.06 / k**0.5) for k in range(1, 9)])
    flight = fade(wind(random, [3200 - 0.2 * i for i in range(RATE // 4)]), 0.1, 0.03)
    quiver = [(0.3 + 0.036 * i, 0.78**i, knock(random, 380, WOOD)) for i in range(11)]
    return mix([(0, 0.9, string), (0.04, 0.5, flight), *quiver])


def erupt(random: Random) -> Signal:
    """A bubbling rumble, a boom, and a shower of chips."""
    rumble = fade(noise(random, 0.5, 70, 450), 0.3, 0.04)
    bubbles = [
        (0.055 * i, 0.25, fade(glide(200 + 45 * i, 420 + 90 * i, 0.05), 0.005, 0.03))
        for i in range(8)
    ]
    boom = [(0.45, 0.7, timpani(random, "C2")), (0.45, 1.0, burst(random, 0.18, 150, 2200))]
    chips = [(random.triangular(0.7, 1.6, 1), 0.22, chip(random)) for _ in range(26)]
    return reverb(mix([(0, 0.6, rumble), *bubbles, *boom, *chips]), 0.15)


def tick(_: Random) -> Signal:
    return strike(hertz("C6"), WOOD, attack=0.001)


def click(random: Random) -> Signal:
    pop = fade(decay(glide(520, 1100, 0.08), 0.016), 0.002, 0.02)
    return mix([(0, 1, pop), (0.001, 0.25, knock(random, 1500, DIE))])


def refuse(_: Random) -> Signal:
    return run("E4 C4", 0.11, MARIMBA)


class Recipe(NamedTuple):
    takes: list[Callable[[Random], Signal]]
    seconds: float
    peak: float  # the more often a sound is heard, the lower


RECIPES = {
    "rattle": Recipe([rattle] * 4, 0.3, 0.42),
    "throw": Recipe([throw], 0.32, 0.26),
    "bounce": Recipe([bounce] * 4, 0.14, 0.42),
    "chip": Recipe([chip] * 4, 0.13, 0.4),
    **{
        f"pot+{step}": Recipe([partial(pot, note)] * 2, 0.36, 0.42)
        for step, note in enumerate(POT_NOTES)
    },
    "keep": Recipe([keep], 0.35, 0.12),
    "skip": Recipe([skip], 0.15, 0.07),
    "turn": Recipe([chime("G4 C5"), chime("C5 E5")], 0.85, 0.2),
    "comeback": Recipe([comeback], 1.2, 0.52),
    "snatch": Recipe([snatch], 0.7, 0.4),
    "jackpot": Recipe([jackpot], 1.6, 0.65),
    "showdown": Recipe([showdown], 1.5, 0.6),
    "carry-over": Recipe([carry_over], 1.25, 0.45),
    "pour": Recipe([pour], 1.6, 0.42),
    **{
        f"star+{step}": Recipe([partial(star, note)], 0.6, 0.26)
        for step, note in enumerate(STAR_NOTES)
    },
    "throne": Recipe([throne], 1.3, 0.5),
    "card": Recipe([card] * 3, 0.2, 0.3),
    "drumroll": Recipe([drumroll], 1.65, 0.5),
    "crown": Recipe([crown], 2.2, 0.58),
    "ta-da": Recipe(
        [
            partial(ta_da, "D4 G4 B4", "E4 G4 C5", "G6 C7"),
            partial(ta_da, "F4 A4 C5", "G4 C5 E5", "C6 E6 G6"),
            partial(ta_da, "G4 B4 D5", "C5 E5 G5", "E6 C7"),
        ],
        0.85,
        0.4,
    ),
    "present": Recipe([present] * 2, 0.4, 0.24),
    "unwrap": Recipe([unwrap], 1.0, 0.42),
    "whirlwind": Recipe([whirlwind], 2.5, 0.4),
    "gulp": Recipe([partial(gulp, pitch) for pitch in (340, 400, 470)], 0.27, 0.3),
    "swap": Recipe([swap], 1.05, 0.26),
    "arrow": Recipe([arrow], 0.8, 0.42),
    "erupt": Recipe([erupt], 1.8, 0.52),
    **{f"sting-{name}": Recipe([partial(sting, name)], 2.5, 0.45) for name in STINGS},
    "step": Recipe([step] * 4, 0.08, 0.1),
    "land": Recipe([land] * 3, 0.16, 0.16),
    "catch": Recipe([catch] * 3, 0.08, 0.14),
    "heap": Recipe([heap], 0.8, 0.42),
    "whoosh": Recipe([partial(whoosh, seconds=0.6)], 0.62, 0.14),
    "tick": Recipe([tick], 0.07, 0.18),
    "click": Recipe([click], 0.09, 0.24),
    "refuse": Recipe([refuse], 0.5, 0.24),
}


def main(names: tuple[str, ...]) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, recipe in RECIPES.items():
        if not name.startswith(names or ""):
            continue
        for number, take in enumerate(recipe.takes, 1):
            stem = f"{name}-{number}"
            signal = take(Random(stem))  # seeded by name, so changing one sound changes no other
            mastered = master(signal, recipe.seconds, recipe.peak)
            write_opus(FOLDER / f"{stem}.opus", mastered, RATE, channels=1, kbits=56)


if __name__ == "__main__":
    main(tuple(sys.argv[1:]))
