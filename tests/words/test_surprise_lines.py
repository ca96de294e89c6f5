"""What the announcer has to say about the surprise cards."""

import random

import pytest

from lcr_game.base import language
from lcr_game.engine.house_rules.surprises import DECK
from lcr_game.words import speech
from lcr_game.words.announcer.choosing import Chooser


def lines_for(facts, name="", other=""):
    given = {fact: {"name": name, "other": other} for fact in facts}
    return [remark.line for remark in Chooser(random.Random()).candidates(given, 0)]


@pytest.mark.parametrize("card", DECK)
def test_a_card_with_no_gainer_or_loser_has_lines_and_none_has_a_gap_for_a_name(card):
    for fact in ("surprise", "surprise_done"):
        said = lines_for([fact, card])
        assert len(said) >= 2
        assert not any("{" in line for line in said)


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_the_cards_lines_are_short_enough_for_their_shows(code):
    with language.speaking(code):
        names = dict.fromkeys(("name", "other"), speech.clips_of_name("Sofia"))
        said = lines_for(["present", "surprise", "surprise_done", *DECK], "ann", "bo")
        lengths = {line: speech.seconds(speech.clips_of_line(line, names)) for line in said}
    assert len(said) >= 15
    assert {line: seconds for line, seconds in lengths.items() if not 0 < seconds < 2} == {}
