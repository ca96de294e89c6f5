"""The ways of playing that don't use the engine, against the engine."""

import random
from dataclasses import replace
from functools import partial
from itertools import product

import pytest

from lcr_game.engine import (
    Face,
    Game,
    PipMapping,
    Roll,
    Rules,
    ThreeWilds,
    events,
    house_rules,
    step,
)
from lcr_game.odds import simulate, ways
from lcr_game.odds.bit_sliced import Variant, variant_of
from lcr_game.odds.lesson import learn, rolls, with_wilds_spent
from lcr_game.odds.one_by_one import QuickGame
from lcr_game.odds.simulation import games_to_simulate, play_out
from tests.engine.trial_rules import add_rules
from tests.sweeps import swept
from tests.tables import after, position

SLICED = [{"quick": True}, {"triples": True}, {"quick": True, "triples": True}]
MIXES = [
    Rules(**more, wild=bool(three), three_wilds=three or ThreeWilds.POT, final_roll=final)
    for more, three, final in product([{}, *SLICED], [None, *ThreeWilds], [False, True])
]


class LuckyDots(house_rules.HouseRule):
    name = "lucky_dots"
    goes_by_the_roll = True

    def amend(self, state, event, following):
        if isinstance(event, events.DiceRolled) and event.faces == (Face.DOT,) * 3:
            return [events.PotTaken(event.player, state.pot), events.TurnEnded(event.player)]
        return following


class FifthTurnWins(house_rules.HouseRule):
    name = "fifth_turn_wins"

    def amend(self, state, event, following):
        if isinstance(event, events.DiceRolled) and state.turns == 5:
            return [events.GameWon(event.player, state.total_chips)]
        return following


@pytest.fixture
def toys(monkeypatch):
    add_rules(monkeypatch, LuckyDots(), FifthTurnWins())


def table(seats, rules):
    return Game(map(str, range(seats)), rules).state


def assert_same_turns(start, turns):
    """The same dice are played from the table of rolls and on the engine."""
    source, quick, state = random.Random(0), QuickGame(start, learn(start.rules)), start
    possible = [rolls(start.rules, dice) for dice in range(4)]
    for _ in range(turns):
        luck, due = source.random(), possible[state.dice_due]
        state, _happened = with_wilds_spent(*step(state, Roll(due[int(luck * len(due))])))
        assert quick.play(1, iter([luck]).__next__) == (state.winner is not None)
        assert state.players[quick.seat] == (state.winner or state.roller)
        if state.winner is None:
            assert (tuple(quick.chips), quick.pot) == (state.chips, state.pot)
        else:
            quick.reset()
            state = start


def on_engine(state, games):
    return play_out(state, games, 1, ways.on_engine)


def assert_alike(one, other):
    for seat, chance in enumerate(one.win):
        margin = one.win_margins[seat] + other.win_margins[seat]
        assert chance == pytest.approx(other.win[seat], abs=1.5 * margin)
    margin = one.turns_margin + other.turns_margin
    assert one.mean_turns == pytest.approx(other.mean_turns, abs=1.5 * margin)


@pytest.mark.parametrize(
    "rules",
    swept([*MIXES, replace(MIXES[-1], pips=PipMapping(left=2, wild=3))], keep=(0, 24)),
)
def test_every_mix_plays_turn_for_turn_as_on_the_engine(rules):
    assert_same_turns(table(2, rules), 200)
    assert_same_turns(table(5, rules), 600)


@pytest.mark.parametrize("more", swept(SLICED, keep=(2,)))
def test_quick_dice_and_triples_are_bit_sliced_and_agree_with_the_engine(more):
    state = position(4, 0, 3, pot=9, roller=2, **more)
    variant = variant_of(state.rules, learn(state.rules))
    assert variant == Variant("quick" in more, "triples" in more)
    assert_alike(simulate(state, 100_000, seed=1), on_engine(state, 500))


@pytest.mark.parametrize("more", swept(SLICED, keep=(2,)))
@pytest.mark.parametrize("chips", [(3, 3), (5, 0, 3, 1)])
def test_bit_sliced_games_agree_closely_with_those_played_one_by_one(more, chips, monkeypatch):
    state = position(*chips, pot=20, **more)
    sliced = simulate(state, 100_000, seed=2)
    monkeypatch.setattr(ways, "sliced_variant", lambda *_: None)
    assert_alike(sliced, simulate(state, 12_000, seed=2))


@pytest.mark.parametrize(("name", "turns"), swept([("quick", 61), ("triples", 153)]))
def test_the_lengths_for_fourteen(name, turns):
    odds = simulate(table(14, Rules(**{name: True})), 20_000, seed=3)
    assert odds.mean_turns == pytest.approx(turns, abs=1.5)


def test_a_wild_that_is_due_is_spent_first():
    choosing = after(position(1, 1, 2, wild=True, final_roll=True), "W")
    assert_alike(play_out(choosing, 4000, 4), on_engine(choosing, 300))


def test_a_new_rule_is_learned_if_it_goes_by_the_roll(toys):
    state = position(3, 1, 0, pot=8, lucky_dots=True)
    assert variant_of(state.rules, learn(state.rules)) is None
    assert_alike(play_out(state, 4000, 5), on_engine(state, 400))


def test_any_other_rule_is_played_on_the_engine(toys):
    state = position(20, 20, 20, fifth_turn_wins=True)
    assert learn(state.rules) is None
    assert play_out(state, 20).win == simulate(state, 20).win == (0, 1, 0)


def test_an_estimate_ends_even_if_the_games_do_not():
    state = table(100, Rules(starting_chips=20, wild=True, triples=True))
    odds = play_out(state, 1000, 0, partial(ways.fastest, seconds=0.01))
    assert (odds.games, odds.stopped, sum(odds.win)) == (2, 2, 0)
    assert odds.mean_turns == ways.longest_game(state)


@pytest.mark.parametrize("rules", [Rules(wild=True), Rules(final_roll=True)])
def test_a_seeded_simulation_repeats_and_is_not_played_on_the_engine(rules, monkeypatch):
    monkeypatch.delattr(ways, "on_engine")
    state = table(5, rules)
    assert simulate(state, 200, seed=1) == simulate(state, 200, seed=1) != simulate(state, 200)


def test_the_usual_sample_is_sized_for_the_way_that_plays_it():
    mixes = (Rules(), Rules(wild=True), Rules(surprises=True))
    sliced, one_by_one, by_the_engine = (games_to_simulate(10, table(14, r)) for r in mixes)
    assert sliced > 10 * one_by_one > 100 * by_the_engine
