"""What the room is shown of thrones, and of who rolls by themselves."""

import pytest

from lcr_game.party.audience import Audience
from lcr_game.party.autoplay import PlayOut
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
    ("changes", "play_out", "is_away", "with_four_and_with_three"),
    [
        ({}, PlayOut.NOTHING, False, [False, False]),
        ({"autoplay": True}, PlayOut.NOTHING, False, [True, True]),
        ({"autoplay": True, "last_few_roll": True}, PlayOut.NOTHING, False, [True, False]),
        ({"autoplay": True, "last_few_roll": True}, PlayOut.NOTHING, True, [True, True]),
        ({"autoplay": True, "last_few_roll": True}, PlayOut.THIS_GAME, False, [True, True]),
    ],
)
def test_who_rolls_by_themselves(changes, play_out, is_away, with_four_and_with_three):
    host, found = started(players=4), []
    host.party.preferences.change(**changes)
    host.play_out = play_out
    for guest_id in host.guests.seats:
        host.guests.set_plays_itself(guest_id, is_away)
    for _turn in range(2):
        found.append(Audience(host).knows.plays_itself(host.game.state))
        enter(host, "CCC")
    assert found == with_four_and_with_three


@pytest.mark.parametrize(
    ("play_out", "lasts"), [(PlayOut.THIS_GAME, False), (PlayOut.THIS_GAME_AND_ITS_HEATS, True)]
)
def test_playing_out_ends_with_the_game_or_with_the_final(play_out, lasts):
    host = hosting(Store(None), seed=1, flags={"heats": 2})
    host.guests.add_all(FAMILY[:6], instead=True)
    host.start_game()
    play_next(host)
    audience, host.play_out, found = Audience(host), play_out, []
    for _table in range(3):
        found.append(audience.knows.is_on_autoplay)
        finish(host)
        found.append(audience.knows.is_on_autoplay)
        play_next(host)
    assert found == [True, *[lasts] * 4, False]
    assert host.play_out == PlayOut.NOTHING
