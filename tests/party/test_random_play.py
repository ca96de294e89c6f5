"""One harness for every combination of rules, with guests coming, going and undoing."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lcr_game.party.games import records as rec
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.played import chips_put_up
from lcr_game.party.scores import ledger, tab
from tests.party.hosts import restarted, started
from tests.sweeps import swept
from tests.tables import EVERY_RULES

MOST_MOVES = 5000


def random_move(host, source):
    state, chance = host.game.state, source.random()
    if state.wilds_due:
        host.take(source.choice(state.candidates))
    elif state.draw_due:
        host.play()
    elif chance < 0.01:
        name = f"Guest {len(host.guests.everyone)}"
        host.join(host.party.arrive(name, source.choice(state.players)).id)
    elif chance < 0.02:
        host.leave(source.choice(state.players))
    else:
        rolled = host.play()
        if chance < 0.15:
            host.undo()
            assert host.game.state == state
            assert host.play() == rolled


@pytest.mark.parametrize("rules", swept(EVERY_RULES, keep=(0, 23)))
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32), players=st.integers(2, 6))
def test_what_always_holds(rules, seed, players):
    source = random.Random(seed)
    host = started(players=players, rules=rules, stakes=parse_money("0.35"), seed=seed)
    for _ in range(MOST_MOVES):
        if not host.evening.under_way:
            break
        chips_before = host.game.state.total_chips
        random_move(host, source)
        state = host.game.state
        assert min(state.chips) >= 0
        if state.total_chips != chips_before:
            assert state.total_chips == sum(chips_put_up(host.game).values())
    game = host.game
    assert game.state.winner is not None
    assert game.state.total_chips == sum(host.evening.games[-1].result.put_up.values())
    assert game.replay(game.commands).events == game.events
    assert host.evening.games[-1].replayed().state == game.state
    table = ledger.standings(host.evening)
    assert sum(row.net for row in table) == 0
    payments = tab.owed(host.evening)
    assert len(payments) < len(table)
    for row in table:
        received = sum(p.amount for p in payments if p.payee == row.guest.id)
        assert received - sum(p.amount for p in payments if p.payer == row.guest.id) == row.net


@pytest.mark.parametrize("rules", swept(EVERY_RULES, keep=(0, 5, 14, 22)))
def test_a_restart_at_any_moment_gives_the_same_game(rules, tmp_path):
    source = random.Random(1)
    host = started(tmp_path, 4, rules)
    while host.evening.under_way:
        random_move(host, source)
        if source.random() < 0.1 or host.game.state.winner:
            before, host = host, restarted(host, seed=source.randrange(99))
            assert (host.game.state, host.party.store.notices) == (before.game.state, [])
    assert isinstance(host.evening.games[-1].result, rec.Won)
    host.party.store.close()
