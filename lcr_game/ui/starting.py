"""Starts a game, once the host has answered whatever must be asked first."""

from collections.abc import Callable
from functools import partial

from lcr_game.base.language import _
from lcr_game.party import scene_order
from lcr_game.party.programme import Fixture
from lcr_game.party.scene_order import Due
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.set_up import consent, same_person
from lcr_game.words import paying


class Starting:
    def __init__(self, context: Context, open_game: Callable[[Fixture, bool], None]) -> None:
        self._open_game = open_game
        self._context, self._host, self._party = context, context.host, context.party

    def as_set_up(self, first: str | None) -> None:
        guests = self._host.guests
        chosen = guests[first] if first else None

        def fixture() -> Fixture:
            return self._host.programme.as_set_up(same_person.seat_of(chosen, guests))

        start = partial(self._ask_and_start, fixture, is_repeat=False)
        seats = guests.seats
        if self._party.follow_the_clock():  # Set-up was showing the stakes of an old evening.
            guests.reseat(seats)  # The names may have been typed a moment ago.
            self._go(To.SET_UP)
        elif (saved := self._party.to_continue) and saved.is_unfinished:
            answers = [Answer(_("Go back")), Answer(_("Start a new game"), start)]
            self._go(Ask(_("Give up the game under way?"), paying.giving_up(saved), answers))
        else:
            start()

    def next_up(self, *, twist: routes.Twisted | None = None) -> None:
        programme = self._host.programme

        def twisted() -> Fixture:
            usual = programme.next_up()
            assert usual
            return usual.twisted(twist.twist, twist.rules) if twist else usual

        fixture = scene_order.next_game(self._host)
        if isinstance(fixture, Due):
            self._go(fixture)
        elif fixture.is_fresh:
            self._ask_and_start(twisted, is_repeat=True)
        else:
            self._context.hush()
            self._start(fixture, is_repeat=True)

    def grand_final(self) -> None:
        """If too few are left for it once the host has answered, they play an ordinary game."""
        programme = self._host.programme
        self._ask_and_start(
            lambda: programme.grand_final() or programme.as_set_up(), is_repeat=False
        )

    def _ask_and_start(self, fixture: Callable[[], Fixture], *, is_repeat: bool) -> None:
        """The fixture is asked for again afterwards, since the answers can change who plays."""

        def start() -> None:
            self._start(fixture(), is_repeat=is_repeat)

        agree = partial(consent.ask, self._party, fixture().stakes, start, self._go)
        same_person.ask(self._party, self._go, agree)

    def _start(self, fixture: Fixture, *, is_repeat: bool) -> None:
        self._host.start(fixture)
        self._open_game(fixture, is_repeat)

    def _go(self, route: routes.Route) -> None:
        self._context.routes.append(route)
