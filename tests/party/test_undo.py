"""Undo takes back a leaving, and stops at a payment."""

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.engine import Rules
from lcr_game.party.audience import Audience
from tests.party.evenings import asked, home, pay, sit, win
from tests.party.hosts import enter, id_of, play_next, seated

__all__ = ["home"]


def assert_no_undo(host):
    before = host.game.state
    assert not Audience(host).knows.can_undo
    with pytest.raises(Mistake, match="no turn to go back to"):
        host.undo()
    assert host.game.state == before


@pytest.mark.parametrize("name", ["Ann", "Bo", "Di"])
def test_a_leaver_gets_their_seat_and_chips_back_even_after_a_restart(home, name):
    host = sit(home.open(), "Ann Bo Cy Di", rules=Rules())
    host.start_game(host.guests.seats[0])
    enter(host, "LC.")
    host.guests.set_plays_itself(id_of(host, name), True)
    before = (host.game.state, host.guests.seated)
    host.leave(id_of(host, name))
    host = home.open()
    host.undo()
    assert (host.game.state, host.guests.seated) == before
    host = home.open()
    assert (host.game.state, host.guests.seated) == before


def test_a_leaving_stands_once_someone_has_rolled_and_a_joining_always(home):
    host = sit(home.open(), "Ann Bo Cy")
    host.start_game()
    host.leave(id_of(host, "Bo"))
    enter(host, ".")
    host.undo()
    assert seated(host) == ["Ann", "Cy"]
    host.join(host.party.arrive("Di", "").id)
    assert_no_undo(host)


def test_a_leaving_that_ended_the_game_is_taken_back_with_its_win(home):
    host = sit(home.open(), "Ann Bo")
    host.start_game()
    host.leave(id_of(host, "Ann"))
    assert asked(host.evening) == [("Ann", "Bo", 100)]
    host.undo()
    host = home.open()
    assert (host.evening.under_way, asked(host.evening), seated(host)) == (True, [], ["Ann", "Bo"])


@pytest.mark.parametrize("game", ["heat", "final"])
def test_a_leaver_who_is_brought_back_can_win_the_heats(home, game):
    host = sit(home.open(), "Ann Bo Cy Di", heats=2)
    host.start_game()
    for name in ("Ann", "Cy") if game == "final" else ():
        win(host, name)
    play_next(host)
    host.leave(id_of(host, "Ann"))
    host.undo()
    host = home.open()
    for name in ("Ann",) if game == "final" else ("Ann", "Cy", "Ann"):
        win(host, name)
    assert [host.guests[who].name for who in host.played.places] == ["Ann", "Cy", "Bo", "Di"]
    assert seated(host) == ["Ann", "Bo", "Cy", "Di"]


def test_a_win_that_has_been_paid_for_stands_until_the_payment_is_taken_back(home):
    host = sit(home.open(), "Ann Bo")
    win(host, "Bo")
    payment = pay(host, "Ann", "Bo")
    assert_no_undo(host := home.open())
    host.party.accounts.mark(host.evening, payment, is_paid=False)
    host.undo()
    assert (host.evening.under_way, asked(host.evening)) == (True, [])


def test_undo_goes_back_as_far_as_a_payment_and_no_further(home):
    host = sit(home.open(), "Ann Bo Cy")
    host.start_game()
    enter(host, ".")
    host.party.accounts.settle_with(id_of(host, "Ann"), id_of(host, "Bo"))
    host.leave(id_of(host, "Ann"))
    host.undo()
    enter(host, ".")
    host.undo()
    assert_no_undo(host)
    win(host, "Bo")
    assert asked(host.evening) == [("Cy", "Bo", 100)]
