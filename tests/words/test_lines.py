"""The announcer's scripts, as written."""

import re
from collections import Counter
from pathlib import Path

import pytest

import lcr_game
from lcr_game.base import language
from lcr_game.base.language import _
from lcr_game.engine.house_rules.surprises import DECK
from lcr_game.party.scores.awards import STORIES
from lcr_game.words import lines
from lcr_game.words.rules import USUAL_WIN

CODES = list(language.NAMES)
SPOKEN = ["en", "es", "fr"]
CALLS = {"turn", "nudge", "win", "podium", "placed", "cards", "award"}


def written(code):
    return [(line, group) for group in lines.groups(code) for line in group.say]


@pytest.mark.parametrize("code", CODES)
def test_every_moment_that_the_room_needs_has_a_line_that_never_runs_out(code):
    needed = {group.when for group in lines.groups("en") if group.always}
    assert len(needed) > 40
    assert needed <= {g.when for g in lines.groups(code) if g.always and set(g.say) - g.once}


@pytest.mark.parametrize("code", CODES)
def test_every_heading_is_of_facts_that_can_hold(code):
    package = Path(lcr_game.__file__).parent
    source = "".join(
        file.read_text("utf-8")
        for folder in ("words/announcer", "ui/sound", "ui/table/show", "ui/screens")
        for file in (package / folder).rglob("*.py")
    )
    known = {*re.findall(r'(?<=")\w+(?=")|\w+(?==)', source), *DECK, *STORIES}
    known |= {"christmas", "thanksgiving", "new-year", *(g.sets for g in lines.groups(code))}
    known |= {f"teach_{topic}" for topic in ("start", "empty", "click", *"LCRW.")}
    known |= {f"needs_{faces}" for faces in ("C", "CL", "CR", "CLR")}
    assert {fact for group in lines.groups(code) for fact in group.when} <= known


@pytest.mark.parametrize("code", CODES)
def test_lines_have_only_known_fields_and_no_digits(code):
    for line, group in written(code):
        assert not re.search(r"\d", line.format(name="", other="", count="")), line
        assert not group.when & CALLS or "{name}" in line or "{other}" in line, line


@pytest.mark.parametrize("code", CODES)
def test_a_joke_is_written_once_and_a_line_has_one_level(code):
    times, levels = Counter(line for line, _group in written(code)), lines.every_line(code)
    for line, group in written(code):
        assert times[line] == 1 or line not in group.once, line
        assert levels[line] == group.level_of(line) in lines.LEVELS, line


@pytest.mark.parametrize("code", SPOKEN)
def test_there_are_thirty_ways_to_win_and_little_else_is_thrilled(code):
    levels = lines.every_line(code)
    wins = [(line, group) for line, group in written(code) if "win" in group.when]
    champions = [line for line, group in written(code) if "first" in group.when]
    assert len(wins) >= 30
    assert all(line in group.once for line, group in wins)
    assert {levels[line] for line in [*dict(wins), *champions]} == {lines.THRILLED}
    assert [*levels.values()].count(lines.THRILLED) <= len(wins) + len(champions) + 12


@pytest.mark.parametrize("code", CODES)
def test_the_rules_are_read_out_in_the_language(code):
    levels = lines.every_line(code)
    with language.speaking(code):
        assert levels[_(USUAL_WIN)] == lines.CALM
    assert (USUAL_WIN in levels) == (code == "en")


@pytest.mark.parametrize("code", SPOKEN)
def test_no_question_ends_on_a_name_which_is_recorded_as_a_statement(code):
    assert [line for line, _group in written(code) if re.search(r"}\s?\?", line)] == []


def test_french_never_breaks_a_line_before_its_punctuation():
    assert [line for line, _group in written("fr") if re.search("[^\xa0][!?:;]", line)] == []
