"""Visits every scene, for the self-test and for checks that must hold on all of them."""

from collections.abc import Callable, Iterator

from lcr_game.party.settings import Speed
from lcr_game.ui.app import FRAME_SECONDS, App
from lcr_game.ui.screens.menus.fairness import Fairness
from lcr_game.ui.screens.menus.pause import Pause
from lcr_game.ui.screens.menus.settings import SettingsSheet
from lcr_game.ui.screens.play.everyone import Everyone
from lcr_game.ui.screens.play.latecomer import Latecomer
from lcr_game.ui.screens.results.scoreboard import Scoreboard
from lcr_game.ui.screens.results.winner import Winner
from lcr_game.ui.screens.screen import Scene
from lcr_game.ui.screens.set_up.guest_card import GuestCard
from lcr_game.ui.screens.set_up.guest_pickers import FirstRollerPicker, ReturningGuests, SeatedList
from lcr_game.ui.screens.set_up.house_rules import HouseRules
from lcr_game.ui.screens.set_up.list_review import ListReview
from lcr_game.ui.screens.set_up.stakes import StakesSheet
from lcr_game.ui.screens.welcome.how_to_play import HowToPlay

_MOST_FRAMES = 50_000


def tour(app: App) -> Iterator[str]:
    """Plays a game with whoever is seated, and yields each scene's name once it is drawn."""

    def seen(seconds: float = 0.3) -> str:
        for _ in range(round(seconds * 10)):
            app.step(0.1)
        return type(app.scene).__name__

    def overlays(*sheets: Callable[[App], Scene]) -> Iterator[str]:
        for sheet in sheets:
            app.open_overlay(sheet(app))
            yield seen()
            app.close_overlay()

    guests = app.host.guests
    app.flow.show_title()
    yield seen(1.5)
    yield from overlays(HowToPlay, SettingsSheet)
    app.flow.show_set_up()
    yield seen(5)
    yield from overlays(HouseRules, StakesSheet, SeatedList, ReturningGuests)
    yield from overlays(
        lambda _: GuestCard(app, guests.seats[0]),
        lambda _: FirstRollerPicker(app, lambda _: None),
        lambda _: ListReview(app, [guest.name for guest in guests.seated]),
    )
    app.flow.start_game(guests.seats[0])
    yield seen(1.5)
    app.change(autoplay=True)
    yield seen(2.6)
    yield from overlays(Pause, Everyone, Latecomer)
    app.change(speed=Speed.INSTANT)
    for _ in range(_MOST_FRAMES):
        app.host.store.wait()
        app.step(FRAME_SECONDS)
        if isinstance(app.scene, Winner):
            break
    else:
        raise RuntimeError("The game never reached its winner.")
    yield seen(8.2)
    yield from overlays(Scoreboard, Fairness)
    app.flow.ask_to_quit()
    yield seen()
    app.flow.end_evening()
    yield seen(8.2)
