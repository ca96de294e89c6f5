import random
from itertools import product

import pytest

from lcr_game.engine import Roll, Take, step
from lcr_game.words import drama
from tests.party.hosts import enter, started
from tests.tables import position


def can_reach_a_winner(state):
    if state.wilds_due:
        return any(can_reach_a_winner(step(state, Take(who))[0]) for who in state.candidates)
    return state.winner is not None


@pytest.mark.parametrize("rules", [{}, {"final_roll": True}])
def test_suspense_comes_exactly_when_a_roll_could_end_the_game(rules):
    for chips in product([0, 1, 3, 4], repeat=3):
        state = position(*chips, **rules)
        if chips[0] and (len(state.holders) > 1 or rules):
            rolls = product(set(state.rules.sides), repeat=state.dice_due)
            possible = any(can_reach_a_winner(step(state, Roll(faces))[0]) for faces in rolls)
            assert drama.could_end(state) == possible, chips


def test_at_a_table_of_fourteen_at_most_one_turn_in_seven_is_slowed():
    host, slowed = started(), []
    host.guests.add_ready_made(11)
    for _ in range(60):
        host.start_game()
        while host.under_way:
            slowed.append(drama.could_end(host.play().before))
    assert 0.02 < sum(slowed) / len(slowed) < 1 / 7


def test_call_outs_do_not_repeat_until_all_are_used():
    host, announcer = started(players=4), drama.Announcer(random.Random(1))
    enter(host, "CCC R..")
    lines = [announcer.call_out(host.last_turn(), host.evening.guests) for _ in range(10)]
    assert len(set(lines)) == 10
    assert all("Ann" in line for line in lines)
