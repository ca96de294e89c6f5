import pytest

from lcr_game.engine import ThreeWilds
from lcr_game.words import drama
from tests.party.hosts import put_off_the_final, started
from tests.tables import position


def test_a_fluke_in_a_wide_field_is_not_waited_for():
    rules = {"wild": True, "three_wilds": ThreeWilds.WIN}
    assert not drama.is_tense(position(3, 3, 3, 3, **rules))
    assert drama.is_tense(position(3, 3, 3, 0, **rules))


@pytest.mark.sweep
def test_at_a_table_of_fourteen_at_most_one_turn_in_seven_is_slowed():
    host, slowed = started(), []
    host.guests.add_ready_made(11)
    for _ in range(60):
        host.start_game()
        put_off_the_final(host)
        while host.evening.under_way:
            slowed.append(drama.is_tense(host.play().before))
    assert 0.02 < sum(slowed) / len(slowed) < 1 / 7
