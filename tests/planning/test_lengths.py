"""The table of games' lengths, against known figures and against games that are played afresh."""

import json
from dataclasses import replace
from itertools import product

import pytest

from build_scripts import make_lengths
from lcr_game.base import assets
from lcr_game.engine import PipMapping, Rules, ThreeWilds, house_rules
from lcr_game.odds import simulate, ways
from lcr_game.odds.simulation import play_out
from lcr_game.planning import lengths
from tests.sweeps import swept

GRIDS = json.loads(assets.read(lengths.FILE))
MIXES = {name: rules for name, rules in make_lengths.mixes().items() if not rules.surprises}
OUT_OF_DATE = "Run `python build_scripts/run.py lengths`."


@pytest.mark.parametrize(
    ("rules", "known"),
    [
        (Rules(), {2: 5.81, 3: 17.52, 4: 28.95, 5: 39.7, 6: 50.06, 8: 70, 10: 90}),
        (Rules(pips=PipMapping()), {14: 129, 40: 383, 100: 966}),
        (Rules(quick=True), {14: 61}),
        (Rules(triples=True), {14: 153}),
        (Rules(surprises=True), {5: 38, 12: 107}),
        (Rules(quick=True, triples=True, wild=True, final_roll=True), {14: 380}),
    ],
)
def test_the_known_lengths(rules, known):
    found = {seats: lengths.turns([seats], rules) for seats in known}
    assert found == pytest.approx(known, rel=0.04)


@pytest.mark.sweep
def test_the_table_is_what_the_script_makes():
    assert GRIDS.keys() >= make_lengths.mixes().keys(), OUT_OF_DATE
    rules = Rules(wild=True, final_roll=True)
    measured = make_lengths.measured(make_lengths.opening(4, 2, rules)).mean_turns
    assert lengths.turns([4], replace(rules, starting_chips=2)) == pytest.approx(measured, 0.005)


@pytest.mark.parametrize(
    "rule", swept(house_rules.REGISTRY, keep=(1, 3)), ids=lambda rule: rule.name
)
def test_each_rule_takes_as_long_on_the_engine(rule):
    state = make_lengths.opening(12, 1, rule.switched(Rules(), True))
    played = play_out(state, 100, 1, ways.on_engine)
    expected = pytest.approx(played.mean_turns, abs=1.5 * played.turns_margin)
    assert lengths.turns([12], state.rules) == expected, OUT_OF_DATE


@pytest.mark.parametrize(
    ("name", "seats", "chips"),
    swept([(name, *table) for name in MIXES for table in [(6, 6), (25, 2)]], keep=(0, 19, 46)),
)
def test_tables_between_those_that_were_measured(name, seats, chips):
    state = make_lengths.opening(seats, chips, MIXES[name])
    played = simulate(state, 500, seed=1)
    assert lengths.turns([seats], state.rules) == pytest.approx(played.mean_turns, rel=0.2)


@pytest.mark.parametrize(
    ("seats", "rules", "is_endless"),
    [
        (20, Rules(wild=True, triples=True, starting_chips=12), True),
        (60, Rules(wild=True, triples=True), True),
        (6, Rules(wild=True, triples=True), False),
        (40, Rules(triples=True, starting_chips=16), True),
        (60, Rules(wild=True, triples=True, three_wilds=ThreeWilds.WIN), False),
    ],
)
def test_games_that_may_never_end_are_those_that_have_to_be_stopped(seats, rules, is_endless):
    played = simulate(make_lengths.opening(seats, rules.starting_chips, rules), 5, seed=1)
    assert lengths.may_never_end([3, seats], rules) == bool(played.stopped) == is_endless


def test_a_mix_that_is_mostly_short_may_still_never_end():
    rules = Rules(quick=True, triples=True, wild=True, final_roll=True, starting_chips=2)
    assert lengths.turns([40], rules) < 1500  # Yet one game in eleven is stopped.
    assert lengths.may_never_end([40], rules)
    assert not lengths.may_never_end([14], replace(rules, starting_chips=3))


def test_a_game_ends_if_the_pot_cannot_be_taken_back():
    switches = product([False, True], repeat=3)
    for (quick, final, surprises), chips in product(switches, (1, 3, 8, 20)):
        rules = Rules(quick=quick, final_roll=final, surprises=surprises, starting_chips=chips)
        assert not lengths.may_never_end(range(2, 101), rules)
