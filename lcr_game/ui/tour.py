"""Visits every screen, for the self-test and for checks that must hold on all of them."""

from collections.abc import Iterator
from pathlib import Path

from lcr_game import guest_lists
from lcr_game.party.games.bracket import FEWEST_HEATS
from lcr_game.party.games.picks import FEWEST_PLAYERS
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.programme import next_of_the_heats
from lcr_game.party.settings import Speed
from lcr_game.photos.pictures import Picture
from lcr_game.ui.app import FRAME_SECONDS, App
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.results.winner import Winner
from lcr_game.ui.screens.routes import Route, To
from lcr_game.ui.widgets.controls import MAIN

_MOST_FRAMES = 50_000
# Between them they show every kind of card. With no Latin letters, they are no one's translation.
_AWKWARD_LISTS = ("Гости:\nАня & Боря\nПетрова, Вера\n~Гена~", "Аня\tчай\nБоря\tторт\nАня\tсыр")


def tour(app: App) -> Iterator[str]:
    """Plays a game with whoever is seated, and yields each screen's name once it is drawn."""
    context, go = app.context, app.navigation.go

    def seen(seconds: float = 0.3) -> str:
        for _ in range(round(seconds * 10)):
            app.step(0.1)
        return type(app.screen).__name__

    def sheets(*wanted: Route) -> Iterator[str]:
        for route in wanted:
            go(route)
            yield seen()
            go(To.BACK)

    host, guests = context.host, context.host.guests
    go(To.TITLE)
    yield seen(2.5)
    yield from sheets(To.HOW_TO_PLAY, To.RULES, To.SETTINGS, To.SOUND, To.ABOUT)
    go(To.SET_UP)
    yield seen(5)
    yield from sheets(
        To.WAYS_TO_PLAY,
        To.TIME_LIMIT,
        To.HOUSE_RULES,
        To.STAKES,
        To.SEATED_GUESTS,
        To.RETURNING_GUESTS,
    )
    yield from sheets(
        routes.EditGuest(guests.seats[0]),
        routes.SayName(guests.seats[0]),
        routes.FramePhoto(guests.seats[0]),
        routes.GroupPhoto(Picture.of_pixels(bytes(range(240)) * 60, (80, 60))),
        routes.MatchPhotos([Path("Аня.jpg"), Path("0042.jpg")]),
        routes.PickFirstRoller(lambda _: None),
        routes.ReviewList(guest_lists.read_text("\n".join(guest.name for guest in guests.seated))),
        *(routes.ReviewList(guest_lists.read_text(text)) for text in _AWKWARD_LISTS),
    )
    go(routes.StartGame(guests.seats[0]))
    yield seen(3.5)
    context.change(autoplay=True)
    yield seen(2.2)
    yield from sheets(To.PAUSE, To.EVERYONE, To.LATECOMER, To.UNLOCK)
    yield from sheets(routes.SayGoodbye(guests.seats[0]))
    context.change(speed=Speed.INSTANT)
    for _ in range(_MOST_FRAMES):
        context.party.files.wait()
        app.step(FRAME_SECONDS)
        if isinstance(app.screen, Winner):
            break
    else:
        raise RuntimeError("The game never reached its winner.")
    yield seen(8.2)
    yield from sheets(To.SCORES, To.FAIRNESS, To.ASK_TO_QUIT)
    go(To.PLACES)
    yield seen()
    if len(guests.seats) >= FEWEST_PLAYERS:
        context.change(heats=None, picks=True, autoplay=False, speed=Speed.NORMAL)
        while not (host.evening.under_way and host.backers_to_ask()):
            host.play() if host.evening.under_way else host.start_game()
        go(To.TABLE)
        yield seen()
        go(To.BACK)
        context.change(heats=FEWEST_HEATS, stakes=Stakes(StakeKind.PRIZES, prizes=("",) * 3))
        yield from sheets(To.STAKES)
        host.start_game()
        go(To.HEATS)
        yield seen()
        while host.evening.is_unfinished:
            host.play() if host.evening.under_way else host.start(next_of_the_heats(host.evening))
        go(To.AFTER_THE_GAME)
        yield seen(8.2)
    go(To.END_EVENING)
    yield seen(8.2)
    for _ in range(2):  # the awards, and who pays whom
        app.screen.controls.all[MAIN].action()
        yield seen()
    go(To.HALL_OF_FAME)
    yield seen(1)
    yield from sheets(To.GUEST_BOOK, To.BACKUPS)
