import random
import tracemalloc
from collections import Counter
from dataclasses import replace

import pytest

from lcr_game.engine import Game, Rules
from lcr_game.odds import OddsError, bit_sliced, simulate, solve, ways
from lcr_game.odds.lanes import Directions
from lcr_game.odds.result import Sample
from tests.sweeps import swept
from tests.tables import EXACT, after, position

MID_GAME = [
    position(1, 0, 2),
    position(0, 5, 1, 0, roller=2),
    position(9, 1, 0),
    position(1, 1, 1, 1, 1),
]


def assert_agree(sampled, exact):
    for chance, margin, true in zip(sampled.win, sampled.win_margins, exact.win, strict=True):
        assert chance == pytest.approx(true, abs=2 * margin)
    assert sampled.mean_turns == pytest.approx(exact.mean_turns, abs=2 * sampled.turns_margin)


@pytest.mark.parametrize("players", swept(EXACT))
def test_the_solution_and_the_fast_path_give_the_exact_figures(players):
    state = position(*[3] * players)
    solved, (turns, chances) = solve(state), EXACT[players]
    assert solved.win == pytest.approx(chances, abs=1e-6)
    assert solved.mean_turns == pytest.approx(turns, abs=5e-5)
    assert_agree(simulate(state, 300_000, seed=1), solved)


@pytest.mark.parametrize("state", swept(MID_GAME))
def test_fast_path_engine_and_solution_agree_in_mid_game(state):
    solved, on_engine = solve(state), Sample([0] * len(state.players))
    list(ways.on_engine(state, 1500, random.Random(1), on_engine))
    assert_agree(on_engine.odds(), solved)
    assert_agree(simulate(state, 200_000, seed=2), solved)


def test_two_seats_are_each_others_left_and_right():
    state, on_engine = position(3, 3), Sample([0, 0])
    list(ways.on_engine(state, 1500, random.Random(1), on_engine))
    assert_agree(on_engine.odds(), solve(state))
    assert_agree(simulate(state, 100_000, seed=3), solve(state))


def test_the_solution_tells_its_progress():
    told = []
    solve(position(3, 3, 3), progress=told.append)
    assert told == sorted(set(told))
    assert 0 < told[0] < 0.5 < told[-1] == 1


@pytest.mark.parametrize(
    ("players", "turns"), swept([(6, 50), (8, 70), (10, 90), (14, 129), (40, 383)], keep=(0, 3))
)
def test_published_lengths(players, turns):
    odds = simulate(Game(map(str, range(players))).state, 20_000, seed=4)
    assert odds.mean_turns == pytest.approx(turns, abs=1.5)


@pytest.mark.parametrize("games", [1, 7, 999, bit_sliced.WIDTH + 1])
def test_exactly_the_games_asked_for_are_finished(games):
    odds = simulate(position(3, 3, 3), games, seed=5)
    assert (odds.games, sum(odds.win)) == (games, pytest.approx(1))


def test_restarting_in_place_does_not_favour_short_games(monkeypatch):
    monkeypatch.setattr(bit_sliced, "WIDTH", 4096)
    assert_agree(simulate(position(3, 3, 3), 6000, seed=6), solve(position(3, 3, 3)))


def test_directions_are_exclusive_and_even():
    directions, counts = Directions(8000, random.Random(7)), Counter()
    for _ in range(30):
        left, right = directions.left_and_right()
        assert not left & right
        counts.update(left=left.bit_count(), right=right.bit_count())
    assert list(counts.values()) == pytest.approx([80_000, 80_000], abs=900)


def test_memory_does_not_grow_with_the_number_of_games():
    def peak(games):
        tracemalloc.start()
        simulate(position(3, 3, 3), games, seed=1)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(500_000) < 1.3 * peak(50_000)


def test_a_seed_repeats():
    assert simulate(position(3, 3, 3), 500, seed=8) == simulate(position(3, 3, 3), 500, seed=8)


def test_house_rules_are_simulated_under_those_rules():
    final_roll = simulate(position(1, 0, 0, final_roll=True), 800, seed=9)
    assert 0.55 < final_roll.win[0] < 0.8
    assert sum(simulate(after(position(3, 1, 1, wild=True), "W.."), 50).win) == pytest.approx(1)


def test_turns_already_played_are_not_counted_under_house_rules():
    fresh = position(1, 2, 1, wild=True)
    assert simulate(replace(fresh, turns=40), 30, seed=10) == simulate(fresh, 30, seed=10)


def test_a_finished_game_is_certain():
    won = after(position(1, 0, 2), "C")
    assert solve(won).win == simulate(won, 5).win == (0, 0, 1)


@pytest.mark.parametrize(
    "state",
    [
        position(*[4] * 6),
        position(3, 3, 3, wild=True),
        Game("abcd", Rules(starting_chips=20)).state,
    ],
)
def test_what_cannot_be_solved_is_refused(state):
    with pytest.raises(OddsError):
        solve(state)
