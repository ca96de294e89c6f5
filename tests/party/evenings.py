"""Short ways to play whole evenings on a computer that is switched off and on."""

from contextlib import closing

import pytest

from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.scores import tab
from lcr_game.saving.store import Store
from tests.party.hosts import Clock, enter, hosting, play_next

DOLLAR = parse_money("1")
ONE_CHIP = Rules(starting_chips=1)


class Computer:
    def __init__(self, folder, clock=None):
        self.folder, self.clock = folder, clock or Clock()
        self._store = Store(None)

    def open(self, after=0, **options):
        """The game is closed if it is open, and is started again so many seconds later."""
        self.close()
        self.clock.now += after
        self._store = Store(self.folder)
        host = hosting(self._store, clock=self.clock, **options)
        assert self._store.notices == []
        return host

    def close(self):
        self._store.close()


@pytest.fixture
def home(tmp_path):
    with closing(Computer(tmp_path / "home")) as computer:
        yield computer


def sit(host, names, **choices):
    """The names are typed into set-up, for one chip each and a dollar a chip on a tab."""
    host.guests.add_all(names.split(), instead=True)
    host.party.preferences.change(**{"rules": ONE_CHIP, "stakes": DOLLAR} | choices)
    return host


def win(host, name):
    """They win the game under way or, if there is none, the next one."""
    if not host.evening.under_way:
        play_next(host) if host.evening.is_between_heats else host.start_game()
    while host.evening.under_way:
        state = host.game.state
        enter(host, ("." if host.guests[state.roller].name == name else "C") * state.dice_due)


def asked(evening):
    """What the window asks for, as sorted rows of the payer's name, the payee's and the amount."""
    guests = evening.guests
    return sorted(
        (guests[due.payer].name, guests[due.payee].name, due.amount)
        for due in tab.to_ask_for(evening)
    )


def pay(host, payer, payee, evening=None):
    """The host clicks that row of "Who pays whom"."""
    evening = evening or host.evening
    (payment,) = (
        due
        for due in tab.to_ask_for(evening)
        if (evening.guests[due.payer].name, evening.guests[due.payee].name) == (payer, payee)
    )
    host.party.accounts.mark(evening, payment, is_paid=True)
    return payment
