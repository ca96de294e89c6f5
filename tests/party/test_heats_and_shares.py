import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lcr_game.base.mistake import Mistake
from lcr_game.engine import Rules
from lcr_game.party.audience import Audience
from lcr_game.party.games import bracket
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.records import Left
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores import ledger
from lcr_game.saving.store import Store
from tests.party.hosts import enter, finish, hosting, id_of, play_next, restarted, started
from tests.tables import EVERY_RULES

ONE_CHIP = Rules(starting_chips=1)
DOLLAR = parse_money("1")
THREE_WAYS = replace(DOLLAR, shares=(60, 30, 10))


def dealt(guests, heats=0, folder=None, rules=ONE_CHIP, stakes=THREE_WAYS, seed=1):
    host = hosting(
        Store(folder), seed=seed, flags={"heats": heats, "rules": rules, "stakes": stakes}
    )
    host.guests.add_all([f"G{number}" for number in range(guests)], instead=True)
    host.start_game()
    return host


def play_heat(host):
    play_next(host)
    finish(host)
    return host.played


def nets(host):
    return {row.guest.id: row.net for row in ledger.standings(host.evening)}


@pytest.mark.parametrize(
    ("stakes", "amount", "finishers", "paid"),
    [
        (THREE_WAYS, 225, 3, [136, 67, 22]),
        (THREE_WAYS, 225, 2, [158, 67]),
        (replace(THREE_WAYS, sign="¥"), 900, 3, [700, 200, 0]),
        (replace(THREE_WAYS, kind=StakeKind.TREATS), 9, 3, [7, 2, 0]),
    ],
)
def test_lower_places_round_down(stakes, amount, finishers, paid):
    assert stakes.shared(amount, finishers) == paid


def test_a_place_that_nobody_fills_goes_to_the_winner():
    host = started(rules=ONE_CHIP, stakes=THREE_WAYS)
    host.leave(id_of(host, "Bo"))
    enter(host, "C")
    assert [nets(host)[id_of(host, name)] for name in ("Ann", "Bo", "Cy")] == [-10, -100, 110]


@pytest.mark.parametrize(
    ("guests", "heats", "prizes", "sizes"),
    [
        (45, 0, 1, [9] * 5),
        (23, 0, 1, [8, 8, 7]),
        (5, 0, 1, [3, 2]),
        (12, 0, 3, [4] * 3),
        (9, 4, 1, [3, 2, 2, 2]),
    ],
)
def test_the_tables(guests, heats, prizes, sizes):
    assert bracket.table_sizes(guests, heats, prizes) == sizes


def test_everyone_pays_once_and_only_the_final_counts():
    host = dealt(9)
    heats = [play_heat(host) for _ in range(3)]
    assert not host.evening.wins
    assert not any(nets(host).values())
    final = play_heat(host)
    assert [guest.id for guest in final.start.guests] == [heat.places[0] for heat in heats]
    assert final.places[3:] == [heat.places[rank] for rank in (1, 2) for heat in heats]
    assert [nets(host)[guest] for guest in final.places] == [440, 170, -10, *[-100] * 6]
    assert host.evening.wins == {final.places[0]: 1}
    play_next(host)
    assert host.evening.bracket.heats_to_play == [1, 2, 3]


def test_leavers_and_latecomers():
    host = dealt(9, stakes=DOLLAR, heats=3)
    winner, runner_up, _ = play_heat(host).places
    early = id_of(host, "G8")
    host.party.unseat(winner)
    host.party.unseat(early)
    assert not Audience(host).knows.can_undo
    late = host.party.arrive("Late", runner_up).id
    host.party.enter_heat(late, 2)
    with pytest.raises(Mistake, match="has had a heat"):
        host.party.enter_heat(runner_up, 2)
    play_next(host)
    with pytest.raises(Mistake, match="once it has begun"):
        host.join(host.party.arrive("Later", runner_up).id)
    finish(host)
    play_heat(host)
    final = play_heat(host)
    assert final.start.guests[0].id == runner_up
    assert (nets(host)[winner], nets(host)[early], len(final.places)) == (-100, 0, 8)
    assert late in final.result.put_up


def test_someone_left_alone_at_a_table_goes_through():
    host = dealt(4, stakes=DOLLAR)
    host.party.unseat(id_of(host, "G0"))
    assert play_heat(host).start.heat == 2
    assert play_heat(host).start.guests[0].name == "G1"


def test_heats_go_on_after_a_restart_and_a_final_never_finished_costs_nothing(tmp_path):
    host = dealt(6, folder=tmp_path, rules=Rules())
    for _ in range(3):
        host = restarted(host)
        assert host.evening.is_between_heats
        play_heat(host)
    play_next(host)
    host = restarted(host)
    assert (host.played.start.is_final, host.party.store.notices) == (True, [])
    host.party.end_evening()
    assert not any(row.net for row in ledger.standings(host.party.last_evening))
    host.party.store.close()


def test_dealing_heats_abandons_the_game_under_way(tmp_path):
    host = started(tmp_path, 4)
    host.party.preferences.change(heats=2)
    host.start_game()
    host = restarted(host)
    assert (
        host.evening.under_way,
        Audience(host).knows.can_undo,
        host.evening.is_between_heats,
    ) == (False, False, True)
    host.party.store.close()


@pytest.mark.sweep
@settings(max_examples=60)
@given(
    seed=st.integers(0, 2**32),
    guests=st.integers(6, 11),
    heats=st.sampled_from([None, 0, 2, 3]),
    rules=st.sampled_from(EVERY_RULES),
    shares=st.sampled_from([(100,), (50, 50), (60, 30, 10), (34, 33, 33)]),
    stakes=st.sampled_from([parse_money("0.07"), parse_money("¥1"), Stakes(StakeKind.TREATS)]),
)
def test_money_adds_up_to_zero_in_every_mix(seed, guests, heats, rules, shares, stakes):
    source = random.Random(seed)
    host = dealt(
        guests, heats, None, replace(rules, starting_chips=1), replace(stakes, shares=shares), seed
    )
    left = set()
    while host.evening.is_unfinished:
        chance, heats = source.random(), host.evening.bracket
        state = host.game.state if host.evening.under_way else None
        if state and state.wilds_due:
            host.take(source.choice(state.candidates))
        elif chance < 0.04 and len(host.guests.seats) > 3:
            left.add(leaver := source.choice(host.guests.seats))
            host.leave(leaver) if state and leaver in state.players else host.party.unseat(leaver)
        elif chance < 0.08 and (not heats or heats.open_heats):
            late = host.party.arrive(f"Late {len(host.guests.everyone)}", "").id
            host.party.enter_heat(late, source.choice(heats.open_heats)) if heats else host.join(
                late
            )
        elif chance < 0.15 and Audience(host).knows.can_undo:
            if isinstance(last := host.played.moves[-1], Left):
                left.remove(last.player)
            host.undo()
        else:
            host.play() if state else play_next(host)
    result, table = host.played.result, ledger.standings(host.evening)
    assert sum(row.net for row in table) == 0
    assert sorted(result.places) == sorted(result.put_up.keys() - left)
    assert list(result.payouts) == sorted(result.payouts, reverse=True)
    assert sum(result.payouts) == stakes.worth(sum(result.put_up.values()))
    if host.evening.bracket:
        assert set(result.put_up.values()) == {1}
