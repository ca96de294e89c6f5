"""A sting for each surprise card. No two share a lead instrument or a rhythm."""

from random import Random

from build_scripts.music.sampler import Note, Player, perform_mono
from build_scripts.music.score import key_of, steps_of
from build_scripts.synth import RATE, Signal, normalise

_QUAVER_SECONDS, _QUAVERS = 0.17, 12
_BASSOON, _FLUTE, _GLOCKENSPIEL, _HARP, _HORN, _LUTE = 70, 73, 9, 46, 60, 24
_MUTED_TRUMPET, _PIZZICATO, _RECORDER, _STRINGS, _TIMPANI = 59, 45, 74, 48, 47
_TREMOLO, _TRUMPET, _TUBA, _XYLOPHONE = 44, 56, 58, 13

# Each part is an instrument, its force and one bar of a score's tune, where + joins a chord.
STINGS = {
    "whirlwind": [  # three spirals, each higher, and a soft landing
        (
            _FLUTE,
            104,
            "A4:.5 C5:.5 E5:.5 C5:.5 C5:.5 E5:.5 A5:.5 E5:.5 D5:.5 F5:.5 B5:.5 F5:.5 "
            "D6:.5 B5:.5 D6:.5 B5:.5 C6:4",
        ),
        (_TREMOLO, 92, "A3+E4:2 C4+A4:2 D4+B4:2 F4+D5:2 E4+C5:3 -:1"),
        (_HARP, 96, "-:8 C6:.5 G5:.5 E5:.5 C5:.5 C4:2"),
    ],
    "hungry_pot": [  # a heavy waddle
        (_TUBA, 118, "C3:1 -:1 G2:1 -:1 C3:.75 -:.25 Eb3:.75 -:.25 F#3:1 G3:.5 -:1.5 C2:3"),
        (_BASSOON, 108, "C4:1 -:1 G3:1 -:1 C4:.75 -:.25 Eb4:.75 -:.25 F#4:1 G4:.5 -:1.5 C3:3"),
        (_PIZZICATO, 80, "-:1 Eb4+G4:2 D4+G4:2 -:4 C4+G4:3"),
    ],
    "swap": [  # one climbs as the other falls, and then they trade
        (_XYLOPHONE, 116, "C5:1 E5:1 G5:1 C6:1 -:1 B5:1 G5:1 F5:1 D5:1 C5:3"),
        (_MUTED_TRUMPET, 88, "G5:1 E5:1 C5:1 G4:.5 -:1.5 G4:1 B4:1 D5:1 F5:1 E5:2 -:1"),
        (_PIZZICATO, 92, "C3:3 C3:2 G2:3 G2:1 C3:3"),
    ],
    "robin_hood": [  # a hunting call, and a jig in answer
        (_HORN, 120, "G3:1 C4+E4:2 G3:.5 C4:.5 E4+G4:2 -:3 E4+G4:3"),
        (_RECORDER, 96, "-:5 G5:1 A5:.5 G5:.5 F5:1 Bb5:1 C6:3"),
        (_LUTE, 100, "-:1 C3+G3+E4:3 C3+G3+E4:2 Bb2+F3+D4:3 C3+G3+E4:3"),
    ],
    "second_wind": [  # a sunrise, then a bugle that wakes the sleepers
        (_STRINGS, 92, "F3+C4+A4:3 G3+D4+B4:4 C4+G4+E5:5"),
        (_TRUMPET, 108, "-:3 G4:1 G4:.5 G4:.5 D5:1.5 E5:.5 G5:5"),
        (_TIMPANI, 104, "-:5 4*G2:.5 C3:5"),
        (_GLOCKENSPIEL, 84, "F5:1 A5:1 C6:5 C6:.5 E6:.5 G6:.5 C7:3.5"),
    ],
}


def _notes(force: int, tune: str) -> list[Note]:
    return [
        Note(start * _QUAVER_SECONDS, (start + 0.9 * length) * _QUAVER_SECONDS, key_of(note), force)
        for start, length, chord in steps_of(tune, _QUAVERS)
        for note in chord.split("+")
    ]


def sting(card: str, _: Random) -> Signal:
    band = [Player(program, _notes(force, tune)) for program, force, tune in STINGS[card]]
    return normalise(perform_mono(band, RATE))
