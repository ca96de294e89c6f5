"""What the announcer has to say about the surprise cards."""

import pytest

from lcr_game.words import speech
from lcr_game.words.announcer.choosing import Chooser

CARDS = ["whirlwind", "hungry_pot", "swap", "robin_hood", "second_wind"]


def sayings(facts, **names):
    """The lines that can be said with only these names, and their clips."""
    fields = {field: speech.clips_of_name(name) for field, name in names.items()}
    remarks = Chooser().candidates({fact: {} for fact in facts}, 0)
    return {
        each.line: said for each in remarks if (said := speech.clips_of_line(each.line, fields))
    }


@pytest.mark.parametrize("card", CARDS)
def test_a_card_with_no_gainer_or_loser_has_lines_and_none_has_a_gap_for_a_name(card):
    for fact in ("surprise", "surprise_done"):
        said = sayings([fact, card])
        assert len(said) >= 2
        assert not any("{" in line for line in said)


@pytest.mark.parametrize("card", CARDS)
def test_a_cards_lines_are_short_enough_for_its_show(card):
    said = sayings(["present", "surprise", "surprise_done", card], name="Michael", other="Susan")
    assert len(said) >= 12
    assert max(map(speech.seconds, said.values())) < 2
