"""When the room is warned of the time, and how long each heat has to wait."""

import pytest

from lcr_game.engine import Rules
from lcr_game.planning.clock import Clock
from lcr_game.saving.store import Store
from tests.party.hosts import finish, hosting, play_next
from tests.tables import OFFICE


def clock_of(players, heats, minutes=20, chips=3):
    flags = {"heats": heats, "finish_minutes": minutes, "rules": Rules(starting_chips=chips)}
    host = hosting(Store(None), seed=1, flags=flags, clock=lambda: 1_800_000_000)
    host.guests.add_all(OFFICE[:players], instead=True)
    host.start_game()
    if heats:  # So far they have only been dealt.
        play_next(host)
    clock = Clock(host)
    clock.update(0)
    return host, clock


def seconds_of_notice(clock):
    while not clock.must_warn and clock.seconds_left > 0:
        clock.update(1)
    return clock.seconds_left


def test_each_table_to_come_brings_the_warning_forward():
    assert seconds_of_notice(clock_of(8, None)[1]) == 120
    assert seconds_of_notice(clock_of(24, 3)[1]) == 120 + 3 * 45


@pytest.mark.parametrize(("autoplay", "chips"), [(False, 1), (True, 2)])
def test_a_short_heat_is_warned_of_the_tables_that_follow_it(autoplay, chips):
    """By hand it is changing tables that takes the time, and on autoplay it is the turns."""
    host, clock = clock_of(9, 3, chips=chips)
    host.party.preferences.change(autoplay=autoplay)
    assert seconds_of_notice(clock) == 120 + 3 * 45


def test_heats_wait_for_those_before_them_and_less_when_time_is_short():
    waits = []
    for minutes in (0, 10):
        host, clock = clock_of(12, 3, minutes)
        finish(host)
        waits.append(clock.starts())
    heat = 28.95 * (3.3 + 5) + 66  # Its turns are acted and rolled, and then the table changes.
    assert waits[0] == pytest.approx([0, heat, 2 * heat], rel=0.02)
    assert waits[1][1] < 0.9 * heat
