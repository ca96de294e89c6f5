"""What each language's bank should hold."""

import re
from collections.abc import Mapping
from dataclasses import replace
from string import ascii_lowercase

from build_scripts.voice import english, lists, phonemes
from lcr_game.base import language
from lcr_game.base.voice_index import Index
from lcr_game.party.people.picture_names import NAMES as FIGURES
from lcr_game.party.people.picture_names import name_after
from lcr_game.words.lines import CALM, THRILLED, every_line
from lcr_game.words.speech.bank import ClipName

FIELD = re.compile(r"(\{\w+\})")
_HIGHEST_NUMBER = 100
# Words of the lines that espeak would misread.
_RESPELT = {
    "en": {"bow": "bough"},
    "es": {"hood": "jud"},
    "fr": {
        "joker": "jokère",
        "boomerang": "boumerangue",
        "vas-y": "vazi",
        "axolotl": "aksolote",
        "gagnes": "gagne",
    },
}
_THRILLED_NAMES = {"en": 400, "es": 100, "fr": 100}


def index(code: str) -> Index:
    """With no clips as yet."""

    def clips(words: Mapping[str, str]) -> dict[str, str]:
        return {key: ClipName(code, CALM, f"{said}!").clip for key, said in words.items()}

    own = {} if code == language.ENGLISH else lists.read(lists.FOLDER / f"languages/{code}.toml")
    if code not in phonemes.ACCENTS:
        return Index(figures=clips({key: phonemes.of_ipa(v) for key, v in own["figures"].items()}))

    def read_out(words: Mapping[str, str]) -> dict[str, str]:
        return clips({key: _read_out(text or key, code) for key, text in words.items()})

    lines = {line: _recipe(code, line, level) for line, level in every_line(code).items()}
    numbers = read_out({str(number): "" for number in range(_HIGHEST_NUMBER + 1)})
    letters = read_out({letter: letter.upper() for letter in ascii_lowercase})
    common = Index({}, lines, numbers, letters, second_names=list(english.written("second_names")))
    if own:
        with language.speaking(code):
            figures = {figure.lower(): name_after(figure) for figure in FIGURES}
        return replace(
            common,
            names=read_out(own["names"]),
            surnames=read_out(own["surnames"]),
            titles=read_out(own["titles"]),
            prefixes=read_out(own["prefixes"]),
            figures=read_out(figures),
        )
    return replace(
        common,
        numbers=numbers | clips(english.written("ordinals")),
        names=clips(english.names()),
        surnames=clips(english.listed("surnames")),
        titles=clips(english.listed("titles")),
        prefixes=clips(english.listed("prefixes")),
        syllables={origin: clips(each) for origin, each in english.by_origin("syllables").items()},
        ordinary=[*FIGURES, *english.written("ordinary")],
    )


def words(code: str, index: Index) -> list[str]:
    """Every clip that is not part of a line, those most often heard first."""
    names, titles = list(index.names.values()), list(index.titles.values())
    count = _THRILLED_NAMES.get(code, 0)
    commonest = [*names[:count], *titles[: count // 5]]
    thrilled = [ClipName.of(clip)._replace(level=THRILLED).clip for clip in commonest]
    tables = [
        index.numbers,
        index.letters,
        index.figures,
        index.prefixes,
        index.titles,
        index.names,
        index.surnames,
    ]
    rest = (clip for table in (*tables, *index.syllables.values()) for clip in table.values())
    return list(dict.fromkeys([*commonest, *thrilled, *rest]))


def parts_of(line: str) -> list[str]:
    """Its fields, and the words between them."""
    parts = (re.sub(r"^[\s,.!?:;]+|[\s¡¿]+$", "", part) for part in FIELD.split(line))
    return [part for part in parts if re.search(r"\w", part)]


def _read_out(text: str, code: str) -> str:
    respelt = _RESPELT.get(code, {})
    return phonemes.of_text(
        re.sub(r"[\w-]+", lambda word: respelt.get(word[0].lower(), word[0]), text), code
    )


def _recipe(code: str, line: str, level: str) -> list[str]:
    return [
        part if FIELD.match(part) else ClipName(code, level, _read_out(part, code)).clip
        for part in parts_of(line)
    ]
