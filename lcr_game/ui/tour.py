"""Visits every screen, for the self-test and for checks that must hold on all of them.

A stop names the screen that it expects, and the tour fails if another appears.
"""

import time
from collections.abc import Iterator
from itertools import count

import pygame

from lcr_game import guest_lists
from lcr_game.base import notices
from lcr_game.base.language import _
from lcr_game.party.games.bracket import FEWEST_HEATS
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.programme import next_of_the_heats
from lcr_game.party.scores import tab
from lcr_game.party.settings import Speed
from lcr_game.photos.pictures import Picture
from lcr_game.planning import twists
from lcr_game.ui.app import FRAME_SECONDS, App
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.keepsakes import Keepsake
from lcr_game.ui.screens.host_screen import HostScreen
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.reading.fair_dice import FairDice
from lcr_game.ui.screens.reading.reading import Reading
from lcr_game.ui.screens.routes import Route, To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.screens.set_up.list_review import ListReview
from lcr_game.ui.widgets.bubble import CLOSE

_MOST_FRAMES = 50_000
_STEP, _ART_SECONDS = 0.1, 0.005
_CEREMONY_SECONDS = 8.2
_FEWEST_FOR_HEATS = 5
_TONIGHTS_BUBBLES = ("amount", "shares", "time")
_MOST_STEPS_JUDGING = 5000
# Between them they show every kind of card. With no Latin letters, they are no one's translation.
_AWKWARD_LISTS = ("Гости:\nАня & Боря\nПетрова, Вера\n~Гена~", "Аня\tчай\nБоря\tторт\nАня\tсыр")

Stops = Iterator[str]


class LostError(RuntimeError):
    """The tour is not where it asked to be."""


def tour(app: App) -> Stops:
    """Plays an evening with whoever is seated, and yields each screen's name once it is drawn."""
    guide = Guide(app)
    for leg in (_welcome, _set_up, _game, _next_game, _heats, _finale, _family):
        yield from leg(guide)


class Guide:
    def __init__(self, app: App) -> None:
        self.app, self.context, self.host = app, app.context, app.context.host
        self.go = app.navigation.go

    @property
    def showing(self) -> str:
        return type(self.app.screen).__name__

    def see(self, name: str, seconds: float = 0.3, title: str | None = None) -> Stops:
        """After so long, the screen of that name is on show. A `title` tells its pages apart."""
        for _step in range(round(seconds / _STEP)):
            self.app.step(_STEP)
            while self.app.is_waiting_for_art:
                time.sleep(_ART_SECONDS)
                self.app.step(_ART_SECONDS)
        found = self.showing, self.app.screen.title
        if found != (wanted := (name, title or found[1])):
            raise LostError(f"The tour asked for {wanted}, but found {found}.")
        yield name

    def visit(self, route: Route, name: str, seconds: float = 0.3) -> Stops:
        self.go(route)
        yield from self.see(name, seconds)
        yield from self.other_pages()

    def look_in(self, route: Route, name: str) -> Stops:
        """Visit, and come back."""
        yield from self.visit(route, name)
        self.go(To.BACK)

    def other_pages(self) -> Stops:
        sheet, name = self.app.screen, self.showing
        if not isinstance(sheet, HostScreen):
            return
        for page in range(sheet.pages.page + 1, sheet.pages.count):
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1))
            for stop in self.see(name, 4 * _STEP):  # any sooner, the next would be the same swipe
                if sheet.pages.page != page:
                    raise LostError(f"{name} did not turn to page {page + 1}.")
                yield stop

    def press(self, label: str, name: str, title: str | None) -> Stops:
        """A button of the picture on show, which leads to the page with that title."""
        buttons = {control.label: control for control in self.app.screen.controls.all.values()}
        if label not in buttons:
            raise LostError(f"{self.showing} has no button “{label}”, only {list(buttons)}.")
        self.app.screen.controls.focus = buttons[label].key
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0, unicode=""))
        yield from self.see(name, title=title)
        yield from self.other_pages()

    def wait_for(self, name: str) -> None:
        for _frame in range(_MOST_FRAMES):
            self.context.party.files.wait()
            self.app.step(FRAME_SECONDS)
            if self.showing == name:
                return
        raise LostError(f"The tour waited for {name}, but is still on {self.showing}.")


def _welcome(guide: Guide) -> Stops:
    yield from guide.visit(To.TITLE, "Title", 2.5)
    yield from guide.look_in(To.HOW_TO_PLAY, "Demonstration")
    yield from guide.look_in(To.RULES, "Reading")
    yield from guide.visit(To.GEAR, "Gear")
    for card in (_("Announcer"), _("Room")):
        yield from guide.press(card, "Gear", None)
        yield from guide.press(CLOSE, "Gear", None)
    yield from guide.press(_("About"), "Reading", _("About"))
    yield from guide.press(_("Licences"), "Reading", notices.names()[0])
    guide.go(To.OUT_OF_SHEETS)


def _set_up(guide: Guide) -> Stops:
    guests = guide.host.guests
    yield from guide.visit(To.SET_UP, "SetUp", 5)
    for option in (_("Name"), _("Move")):
        yield from _bubble(guide, guests.seats[0], option)
    yield from guide.visit(To.TONIGHT, "Tonight")
    for bubble in sorted(guide.app.screen.controls.all.keys() & _TONIGHTS_BUBBLES, key=str):
        yield from guide.press(guide.app.screen.controls.all[bubble].label, "Tonight", None)
        yield from guide.press(CLOSE, "Tonight", None)
    guide.go(To.BACK)
    yield from guide.look_in(To.OUR_RULES, "OurRules")
    yield from guide.look_in(routes.Open(Looks, passes_round=True), "Looks")
    group = Picture.of_pixels(bytes(range(240)) * 60, (80, 60))
    yield from guide.look_in(routes.Open(Looks, guests.seats[0], [group]), "Looks")
    for text in ("\n".join(guest.name for guest in guests.seated), *_AWKWARD_LISTS):
        yield from guide.look_in(routes.Open(ListReview, guest_lists.read_text(text)), "ListReview")


def _bubble(guide: Guide, guest_id: str, option: str) -> Stops:
    """It opens one of a guest's bubbles on the guest list, and closes it again."""
    for label in (guide.host.guests[guest_id].name, option, CLOSE):
        yield from guide.see("SetUp", 0.7)  # A question takes no press any sooner.
        yield from guide.press(label, "SetUp", None)


def _game(guide: Guide) -> Stops:
    first = guide.host.guests.seats[0]
    guide.go(routes.StartGame(first))
    if len(guide.host.evening.games) == 1:
        yield from guide.see("ThePlan", 2.6)
        guide.go(To.OPENING)
    yield from guide.see("Table", 3.5)
    yield from guide.visit(To.PEOPLE, "SetUp")
    yield from _bubble(guide, first, _("Leaves"))
    guide.go(To.BACK)
    guide.context.change(autoplay=True)
    yield from guide.see("Table", 2.2)
    yield from guide.look_in(To.PAUSE, "Pause")
    yield from guide.look_in(To.TIME_IS_SHORT, "Question")
    yield from guide.look_in(To.UNLOCK, "Unlock")
    guide.context.change(speed=Speed.INSTANT)
    guide.wait_for("BetweenGames")
    guide.context.change(autoplay=False, speed=Speed.NORMAL)
    yield from guide.visit(To.BETWEEN_GAMES, "BetweenGames", 6)  # the moments
    yield from guide.see("BetweenGames", 12)  # the thrones and the buttons
    yield from guide.visit(To.SCORES, "Scoreboard")
    guide.go(To.BACK)
    yield from guide.look_in(routes.Open(Reading, FairDice), "Reading")
    yield from guide.look_in(routes.Ask(_("Saved"), "", [routes.Answer(_("OK"))]), "Question")
    yield from guide.look_in(To.PLACES, "Places")


def _next_game(guide: Guide) -> Stops:
    host, usual = guide.host, guide.host.programme.next_up()
    assert usual
    for twist in twists.playable(usual, host.evening, host.settings)[:1]:
        yield from guide.visit(To.NEXT_GAME, "Cards", 5)
        yield from guide.visit(
            routes.Twisted(twist.name, twist.applied_to(usual.rules)), "TwistLesson", 3
        )
        guide.context.announcer.cut()  # as skipping the lesson would
        while host.evening.under_way:
            host.play()


def _heats(guide: Guide) -> Stops:
    host, change = guide.host, guide.context.change
    if len(host.guests.seats) < _FEWEST_FOR_HEATS:
        return
    change(heats=FEWEST_HEATS, stakes=Stakes(StakeKind.PRIZES, prizes=("",) * 3))
    yield from guide.look_in(To.TONIGHT, "Tonight")
    host.start_game()
    yield from guide.visit(To.HEATS, "Heats")
    while host.evening.is_unfinished:
        host.play() if host.evening.under_way else host.start(next_of_the_heats(host.evening))
    yield from guide.visit(To.AFTER_THE_GAME, "Places", _CEREMONY_SECONDS)
    change(heats=None)


def _finale(guide: Guide) -> Stops:
    host, evening = guide.host, guide.host.evening
    owes = tab.to_ask_for(evening)
    guide.context.change(speed=Speed.NORMAL)
    guide.context.audience.catch_up()
    if owes:
        yield from guide.visit(To.CLOSE_WINDOW, "SettleUp", 0.8)
        yield from guide.press(_("Who pays for whom"), "SettleUp", None)
        guide.go(To.BACK)
    host.programme.plan_for(len(evening.won_games) + 1)
    if host.programme.grand_final():
        yield from guide.visit(To.TABLE, "BetweenGames")
        yield from guide.look_in(To.FINISH, "Question")
        yield from guide.visit(To.GRAND_FINAL, "Entrance", 3.8)
        while evening.under_way:
            host.play()
        guide.context.audience.catch_up()
    yield from guide.visit(To.CEREMONY, "Ceremony", 2.2)  # the first award
    guide.context.change(speed=Speed.INSTANT)
    for _step in range(_MOST_STEPS_JUDGING):  # a long evening's awards take a while to work out
        if isinstance(guide.app.screen, Scene) and guide.app.screen.is_skippable:
            guide.app.step(_STEP)
    yield from guide.see("Ceremony")
    guide.context.change(speed=Speed.NORMAL)
    if owes:
        yield from guide.press(_("Settle up"), "SettleUp", None)
    yield from guide.visit(routes.Open(Keepsake, evening), "Keepsake", 0.8)
    yield from guide.press(_("Name the evening"), "Keepsake", None)
    guide.go(To.GOOD_NIGHT)
    yield from guide.visit(routes.Open(Keepsake, evening, is_past=True), "Keepsake")


def _family(guide: Guide) -> Stops:
    yield from guide.visit(To.ALBUM, "Album", 1)
    endless = routes.Work(_("Drawing the picture"), (None for _step in count()), lambda _end: None)
    yield from guide.look_in(endless, "Working")
