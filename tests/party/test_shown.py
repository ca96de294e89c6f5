"""What the room is shown of thrones, and of who rolls by themselves."""

import pytest

from lcr_game.party.audience import Audience
from lcr_game.party.autoplay import Hurry
from lcr_game.saving.store import Store
from tests.party.evenings import win
from tests.party.hosts import enter, finish, hosting, id_of, play_next, started
from tests.tables import FAMILY


def test_the_winner_has_no_throne_at_the_table_until_the_stars_are_given():
    host = started(players=6)
    audience = Audience(host)
    win(host, "Ann")
    earned = set(audience.knows.thrones)
    assert id_of(host, "Ann") in earned
    assert audience.knows.thrones_in_this_game == set()
    play_next(host)
    assert audience.knows.thrones_in_this_game == earned
    newcomer = next(guest for guest in host.guests.seated if guest.id not in earned)
    win(host, newcomer.name)
    assert newcomer.id in audience.knows.thrones
    assert audience.knows.thrones_in_this_game == earned


@pytest.mark.parametrize(
    ("is_autoplay", "hurry", "is_away", "with_three_and_with_two"),
    [
        (False, Hurry.OFF, False, [False, False]),
        (True, Hurry.OFF, False, [True, True]),
        (False, Hurry.ON, False, [True, False]),
        (False, Hurry.ON, True, [True, True]),
        (False, Hurry.HANDED_BACK, False, [False, False]),
    ],
)
def test_who_rolls_by_themselves(is_autoplay, hurry, is_away, with_three_and_with_two):
    host, found = started(players=3), []
    host.party.preferences.change(autoplay=is_autoplay)
    host.hurry = hurry
    for guest_id in host.guests.seats:
        host.guests.set_plays_itself(guest_id, is_away)
    for _turn in range(2):
        found.append(Audience(host).knows.plays_itself(host.game.state))
        enter(host, "CCC")
    assert found == with_three_and_with_two


def test_a_showdown_that_widens_stays_with_the_guests():
    host = started(players=3)
    host.hurry = Hurry.ON
    enter(host, "CCC R..")
    assert len(host.game.state.holders) == 3
    assert not Audience(host).knows.plays_itself(host.game.state)


def test_hurrying_goes_on_through_the_heats_and_ends_with_their_final():
    host = hosting(Store(None), seed=1, flags={"heats": 2})
    host.guests.add_all(FAMILY[:6], instead=True)
    host.start_game()
    play_next(host)
    audience, host.hurry, found = Audience(host), Hurry.ON, []
    for _table in range(3):
        found.append(audience.knows.is_hurrying)
        finish(host)
        found.append(audience.knows.is_hurrying)
        play_next(host)
    assert found == [True] * 4 + [False] * 2  # A final of two is all showdown.
    assert host.hurry == Hurry.OFF
