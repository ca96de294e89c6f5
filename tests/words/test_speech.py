"""The bank of clips, and what it calls people."""

import re
from pathlib import Path

import pytest

from lcr_game.base import language
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import NAMES as FIGURES
from lcr_game.words import lines, speech
from lcr_game.words.speech import bank, clips_of_name
from lcr_game.words.speech.bank import ClipName

SPOKEN = ["en", "es", "fr"]


def is_named(line):
    return re.findall(r"{\w+}", line) == ["{name}"]


def called(*names):
    guests = [Guest(name, name, "fox") for name in names]
    return list(speech.names_for(guests).values())


@pytest.mark.parametrize("code", SPOKEN)
def test_every_line_has_its_clips_at_its_level(code):
    index, levels = bank.index(code), lines.every_line(code)
    assert set(index.lines) == set(levels), "Run `run.py voice`."
    for line, parts in index.lines.items():
        pieces = [part for part in parts if not re.fullmatch(r"{\w+}", part)]
        assert all(ClipName.of(piece).level == levels[line] for piece in pieces), (
            "Run `run.py voice`."
        )


@pytest.mark.parametrize("code", language.NAMES)
def test_a_bank_is_whole_and_no_clip_is_spare(code):
    index = bank.index(code)
    tables = [
        index.numbers,
        index.letters,
        index.names,
        index.surnames,
        index.titles,
        index.prefixes,
        index.figures,
    ]
    words = {clip for table in (*tables, *index.syllables.values()) for clip in table.values()}
    pieces = {part for parts in index.lines.values() for part in parts if part[0] != "{"}
    assert words | pieces <= set(index.clips), "Run `run.py voice`."
    other_takes = map(ClipName.of, set(index.clips) - words - pieces)
    assert {take._replace(level=lines.CALM).clip for take in other_takes} <= words
    assert all(speech.read(clip).startswith(b"OggS") for clip in list(index.clips)[::37])
    assert all(0.1 < speech.seconds((clip,)) < 1.6 for clip in words)


def test_a_winners_name_is_thrilled_whether_or_not_the_bank_has_such_a_take():
    def levels(line, name):
        clips = speech.clips_of_line(line, {"name": clips_of_name(name)})
        return {ClipName.of(clip).level for clip in clips}

    by_level = {level: line for line, level in lines.every_line("en").items() if is_named(line)}
    assert levels(by_level["thrilled"], "Michael") == {"thrilled"}
    assert levels(by_level["thrilled"], "Venkat") == {"thrilled"}
    takes = speech.thrilled(clips_of_name("Michael") + clips_of_name("Venkat"))
    assert [*map(speech.needs_raising, takes)] == [False, True]
    assert levels(by_level["calm"], "Michael") == {"calm"}


@pytest.mark.parametrize(
    ("code", "own"),
    [("es", ["Toño", "Chuy", "Abuelita", "Tío Pepe"]), ("fr", ["Mamie", "Émile", "Jean-Pierre"])],
)
def test_a_language_has_its_own_names_and_never_joins_an_english_one_to_a_line(code, own):
    line = next(filter(is_named, lines.every_line(code)))
    with language.speaking(code):
        for name in own:
            said = speech.clips_of_line(line, {"name": clips_of_name(name)})
            assert {ClipName.of(clip).language for clip in said} == {code}
        assert [ClipName.of(clip).language for clip in clips_of_name("Priya")] == ["en"]
        assert speech.clips_of_line(line, {"name": clips_of_name("Priya")}) == ()
        assert "recorded:x" in speech.clips_of_line(line, {"name": ("recorded:x",)})


def test_every_choice_that_a_host_could_store_with_an_older_release_is_still_said():
    spellings = Path(__file__).with_name("names_of_1.1.0.txt").read_text(encoding="utf-8").split()
    assert len(spellings) > 6000
    assert [name for name in spellings if not clips_of_name(name)] == []


@pytest.mark.parametrize("name", [*FIGURES, "Abuela", "Oma", "Tía", "Nana", "Priya", "Siobhán"])
def test_figures_titles_and_names_from_elsewhere_are_there(name):
    assert len(clips_of_name(name)) == 1


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("NORA", "Nora"),
        ("Nora Quill", "Nora"),
        ("zoë", "Zoe"),
        ("José", "Jose"),
        ("Sara", "Sarah"),
        ("Kaitlyn", "Caitlin"),
        ("Stephen", "Steven"),
        ("Nora 🎄", "Nora"),
        ("Uncle Ray", "Uncle|Ray"),
        ("Great-aunt Rose", "Great Aunt|Rose"),
        ("Nora-Jane", "Nora|Jane"),
        ("Mary Beth", "Mary|Beth"),
        ("Mary Taylor", "Mary"),
        ("Juan Carlos", "Juan|Carlos"),
        ("Uncle Venkat", "Uncle|Venkat"),
        ("Priya Auntie", "Priya|Auntie"),
    ],
)
def test_names_are_matched_as_a_person_would(written, meant):
    assert clips_of_name(written) == sum(map(clips_of_name, meant.split("|")), ()) != ()


@pytest.mark.parametrize(
    "name", ["Qzxv", "Sam's friend", "王芳", "🎄", "Mr", "Sarrahq", "Uncle Qzxv"]
)
def test_a_name_that_is_missing_is_left_out(name):
    assert called(name) == [()]


@pytest.mark.parametrize(
    "names",
    [
        ("Sam", "Sam 2"),
        ("Sam Lee", "Sam Quill"),
        ("Sam Lee", "Sam Lane"),
        ("Sara", "Sarah"),
    ],
)
def test_no_two_guests_are_called_alike(names):
    assert len(set(called(*names))) == len(names)


@pytest.mark.parametrize(
    ("code", "written", "meant"),
    [
        ("en", "Mrs. Brown", "Mrs Brown"),
        ("en", "mr o’brien", "Mr O'Brien"),
        ("en", "Dr De la Cruz", "Dr DeLaCruz"),
        ("en", "Ms Smith-Patel 2", "Ms Smith Patel 2"),
        ("en", "Mrs Little", "Mrs Little"),
        ("en", "Patel", "Patel"),
        ("es", "Sra. Pérez", "Sra Pérez"),
        ("fr", "M. Dupont", "M Dupont"),
    ],
)
def test_a_title_is_said_with_its_surname(code, written, meant):
    index = bank.index(code)
    clips = index.numbers | index.names | index.prefixes | index.surnames
    with language.speaking(code):
        assert clips_of_name(written) == tuple(clips[word] for word in meant.split())


def test_a_name_and_an_ordinal_are_said_as_they_are_meant():
    def sounds(name):
        return [ClipName.of(clip).phonemes for clip in clips_of_name(name)]

    assert sounds("Henry II")[1:] == ["ðəsˈɛkənd!"]
    assert sounds("Henry III")[1:] == ["ðəθˈɜɹd!"]
    assert sounds("D'Andre") == ["diˈɑndɹA!"]
    assert len(sounds("Yu Ming")) == 2  # Yu is a surname too.
    assert sounds("Xiaoming") == ["ʃˈW!", "mˈɪŋ!"]


def test_sound_alikes_go_by_sound_and_come_best_first():
    assert "Owen" in speech.sound_alikes("Eoghan", 3)
    assert "Granddad" in speech.sound_alikes("Granddaddy", 3)
    assert clips_of_name(speech.sound_alikes("Sarrahq", 3)[0]) == clips_of_name("Sarah")


@pytest.mark.parametrize(
    ("written", "typed"), [("Guðrún", "Gudrun"), ("Þór", "Thor"), ("Søren", "Soren")]
)
def test_a_name_is_found_without_its_accents(written, typed):
    assert clips_of_name(written) == clips_of_name(typed) != ()
