"""Reads a score: a tune, its chords, and the parts that play them. Time is counted in quavers.

Each THEME.toml here has a score for each piece. All are in C, as the effects are.

A bar ends at `|` or at a line's end, and one of the wrong length is refused. A word lasts a
crotchet, or as many quavers as follow its colon. `-` is a rest, `~` is a tie, and `8*` repeats a
word. The chords of a bar share it equally.

A piece has these keys, besides `tune`, `chords` and `parts`:
  tempo     Crotchets a minute.
  beats     Crotchets in a bar, by default 4.
  swing     How late the off-beat is, in quavers.
  form      The order of the strains, such as AABA. The tune and the chords give each once.
  sections  How many equal sections it has. A table piece has 4.

A part has these:
  plays     `tune`; `under`, a second voice below it; or a repeating pattern of `chord`, the bass
            notes `root`, `third` and `fifth`, `1`, `2`... for the chord's notes, or `x` for a drum.
  programs  General MIDI programs, from 0, one for each section in turn.
  stem      In a table piece, `bed`, `tune` or `drive`.
  force     Its MIDI velocity.
  pan       From -1 to 1.
  octave    The octaves by which a tune or a bass is shifted.
  low       The lowest MIDI key of its chords.
  drum      A drum's MIDI key, which makes the program a kit.
"""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).resolve().parent
_LETTERS = "C D EF G A B"
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "m6": (0, 3, 7, 9),
}


class Step(NamedTuple):
    start: float
    length: float
    word: str


@dataclass(frozen=True)
class Part:
    stem: str
    plays: str  # "tune", "under" (a second voice below it), or a pattern
    programs: tuple[int, ...]  # General MIDI's, from 0: one for each section in turn
    force: int
    low: int = 52  # the lowest note of its chords
    pan: float = 0
    drum: int = 0  # the key of a drum, in which case the program is a kit
    octave: int = 0


@dataclass(frozen=True)
class Score:
    name: str
    tempo: float  # crotchets a minute
    bar: int
    swing: float
    sections: int
    tune: list[Step]
    chords: list[Step]
    parts: list[Part]

    @property
    def length(self) -> float:
        return self.chords[-1].start + self.chords[-1].length

    def seconds(self, quavers: float) -> float:
        late = self.swing * (1 - abs(quavers % 2 - 1))
        return (quavers + late) * 30 / self.tempo

    def chord_at(self, time: float) -> list[int]:
        """Its notes from the root up, each from 0 for C to 11."""
        name = next(chord.word for chord in reversed(self.chords) if chord.start <= time)
        root, quality = _split(name)
        return [(root + interval) % 12 for interval in _QUALITIES[quality]]


def _split(word: str) -> tuple[int, str]:
    sign = {"#": 1, "b": -1}.get(word[1:2], 0)
    return _LETTERS.index(word[0]) + sign, word[1 + abs(sign) :]


def key_of(note: str) -> int:
    """The MIDI key of a note such as "F#4"."""
    semitones, octave = _split(note)
    return semitones + 12 * (int(octave) + 1)


def bars_of(text: str) -> list[str]:
    return re.split(r"\s*[|\n]\s*", text.strip())


def steps_of(text: str, bar: int) -> list[Step]:
    """A word lasts a crotchet, or as many quavers as follow its colon. - rests, and ~ ties."""
    text = re.sub(r"(\d+)\*(\S+)", lambda many: " ".join([many[2]] * int(many[1])), text)
    steps: list[Step] = []
    now = 0.0
    for number, words in enumerate(bars_of(text), 1):
        for word, _, quavers in (each.partition(":") for each in words.split()):
            if word == "~":
                steps[-1] = steps[-1]._replace(length=steps[-1].length + float(quavers or 2))
            elif word != "-":
                steps.append(Step(now, float(quavers or 2), word))
            now += float(quavers or 2)
        if now != number * bar:
            raise ValueError(f"Bar {number} is not {bar} quavers long: {words}")
    return steps


def _chords_of(text: str, bar: int) -> list[Step]:
    """The chords of a bar share it equally."""
    return [
        Step((number + index / len(names)) * bar, bar / len(names), name)
        for number, names in enumerate(map(str.split, bars_of(text)))
        for index, name in enumerate(names)
    ]


def _in_form(text: str, form: str) -> str:
    """The text has each strain once, all of one length. A form such as "AABA" orders them."""
    bars = bars_of(text)
    length = len(bars) // len(set(form))
    starts = (length * (ord(strain) - ord("A")) for strain in form)
    return "|".join(bar for start in starts for bar in bars[start : start + length])


def _score(name: str, table: dict[str, Any]) -> Score:
    bar, parts = 2 * table.get("beats", 4), table["parts"]
    tune, chords = (_in_form(table[key], table.get("form", "A")) for key in ("tune", "chords"))
    if len(bars_of(table["tune"])) != len(bars_of(table["chords"])):
        raise ValueError(f"The tune and the chords of {name} differ in length.")
    return Score(
        name,
        table["tempo"],
        bar,
        table.get("swing", 0),
        table.get("sections", 1),
        steps_of(tune, bar),
        _chords_of(chords, bar),
        [Part(**{"stem": "", **part, "programs": tuple(part["programs"])}) for part in parts],
    )


def all_scores() -> list[Score]:
    """Each is named as "classic/table"."""
    return [
        _score(f"{file.stem}/{piece}", table)
        for file in sorted(FOLDER.glob("*.toml"))
        for piece, table in tomllib.loads(file.read_text(encoding="utf-8")).items()
    ]
