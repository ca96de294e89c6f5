"""The bank of clips, and what it calls people."""

import re

import pytest

from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import NAMES as FIGURES
from lcr_game.words import lines, speech
from lcr_game.words.announcer.choosing import Chooser
from lcr_game.words.speech import bank, clips_of_name


def called(*names):
    guests = [Guest(name, name, "fox") for name in names]
    return list(speech.names_for(guests).values())


def test_every_line_has_its_clips_and_no_clip_is_spare():
    index = bank.index()
    assert set(index.lines) == set(lines.every_line()), "Run `run.py voice`."
    assert len(index.lines) >= 250
    pieces = {
        part for parts in index.lines.values() for part in parts if not re.fullmatch(r"{\w+}", part)
    }
    words = (index.letters | index.names | index.titles | index.prefixes).values()
    pieces |= {clip for figures in index.figures.values() for clip in figures.values()}
    assert pieces | {*words, *index.numbers, *index.letters.values()} == set(index.clips)


def test_the_bank_is_whole():
    clips = bank.index().clips
    assert len(bank.index().names) > 5000
    assert all(speech.read(clip).startswith(b"OggS") for clip in list(clips)[::37])
    assert all(0.15 < speech.seconds((clip,)) < 1.4 for clip in bank.index().names.values())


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
    ],
)
def test_names_are_matched_as_a_person_would(written, meant):
    assert clips_of_name(written) == sum(map(clips_of_name, meant.split("|")), ()) != ()


@pytest.mark.parametrize("name", ["Qzxv", "Sam's friend", "王芳", "🎄", "Mr", "Sarrahq"])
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


def test_sound_alikes_come_best_first():
    assert clips_of_name(speech.sound_alikes("Sarrahq", 3)[0]) == clips_of_name("Sarah")


def test_no_line_comes_twice_while_another_would_do():
    chooser, said = Chooser(), []
    fitting = [
        line for group in lines.groups() if group.when <= {"roll", "snatched"} for line in group.say
    ]
    for turn in range(len(fitting)):
        said.append(next(chooser.candidates({"roll": {}, "snatched": {}}, turn)))
        chooser.note(said[-1], turn)
    assert sorted(remark.line for remark in said) == sorted(fitting) != []
