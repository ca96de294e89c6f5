"""What version 1.1.0 offered to programs. `games.py` made `games-1.1.0.json` on that release."""

import copy
import json
import pickle
from dataclasses import FrozenInstanceError, asdict, replace
from pathlib import Path

import pytest

from lcr_game.engine import Game, PipMapping, Rules, State, house_rules
from tests.released.games import MIXES, fingerprint

GAMES = json.loads(Path(__file__).with_name("games-1.1.0.json").read_text(encoding="utf-8"))
QUICK, TRIPLES = (frozenset([house_rules.named(name)]) for name in ("quick", "triples"))


@pytest.mark.parametrize("mix", MIXES)
def test_every_mix_of_rules_plays_as_it_did(mix):
    assert fingerprint(mix) == GAMES[mix]


def test_a_rules_name_and_added_say_the_same():
    both = Rules(quick=True, triples=True)
    assert {both: 1}[Rules(added=QUICK | TRIPLES)] == 1
    assert (both.quick, both.triples, both.wild, Rules().quick) == (True, True, False, False)
    assert replace(both, quick=False) == replace(both, added=TRIPLES) == Rules(triples=True)
    assert replace(Rules(added=QUICK), triples=True) == both
    assert replace(both, wild=True, pips=PipMapping()).added == QUICK | TRIPLES
    assert replace(both, added=frozenset()) == Rules()
    assert pickle.loads(pickle.dumps(both)).quick
    assert copy.deepcopy(both) == Rules(**asdict(both)) == both


def test_rules_keep_their_fields_and_refuse_others():
    released = "starting_chips pips wild three_wilds final_roll added"
    assert list(asdict(Rules())) == released.split()
    for is_on in (True, False):
        with pytest.raises(TypeError, match="quik"):
            Rules(quik=is_on)
    assert not hasattr(Rules(), "quik")
    with pytest.raises(FrozenInstanceError):
        Rules().quick = True


def test_a_state_is_made_from_its_released_fields():
    made = State(players=("a", "b"), chips=(3, 3), roller="a")
    assert {made: 1}[Game("ab").state] == 1
    assert repr(made).endswith("turns=0, wilds_due=0, winner=None, last_seat=-1)")
