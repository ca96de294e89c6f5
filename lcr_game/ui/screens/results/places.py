"""A game's finishing order: the prizes one by one, or who picks a gift when."""

from collections.abc import Iterator

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.games.stakes import StakeKind
from lcr_game.ui.platform.intents import Intent
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.easing import smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at, columns
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_row import draw_guest_row
from lcr_game.ui.screens.host_screen import BODY, DONE, FOOTER
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL, Podium, PodiumStep
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre.actor import Actor, Plate, Spot
from lcr_game.ui.theatre.beats import (
    Beat,
    after,
    hush,
    meanwhile,
    music,
    say,
    sound,
    together,
    wait,
)
from lcr_game.ui.theatre.camera import ACROSS_THE_TABLE
from lcr_game.ui.theatre.parts import OFF_STAGE, GuestPart
from lcr_game.ui.theatre.shot import Shot
from lcr_game.ui.theatre.tweens import Fade, Instant, Tween
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.ui.widgets.pages import Pages
from lcr_game.words import prizes
from lcr_game.words.announcer import facts

_PER_PLACE = 2.2  # It is long enough to say it.
_LISTING_SECONDS, _UNATTENDED_SECONDS = 4, 11
# A list of up to so many guests has so many columns and rows.
_SHAPES, _CROWDS_SHAPE = {10: (2, 5), 14: (2, 7), 24: (3, 8)}, (3, 10)
_MOST_STANDING, _FLOOR = 6, 740
_LIST = BODY.inflate(0, -16).move(0, 8)


class Places(Scene):
    headline_style = TextStyle(72, 80)
    routes_when_locked = (To.BETWEEN_GAMES,)
    follows_speed = False
    can_undo = True

    def __init__(self, context: Context, *, is_news: bool) -> None:
        super().__init__(context)
        played, stakes = self.shown.played, self.shown.played.start.stakes
        self._order = [self.shown.guests[player] for player in played.places]
        paid = {
            rank + 1: PodiumStep([guest], prizes.of_place(played, rank))
            for rank, guest in enumerate(self._order[: stakes.places] if stakes.places > 1 else [])
        }
        self._podium = Podium(paid, is_large=self.settings.large_print) if paid else None
        is_gifts = stakes.kind == StakeKind.GIFTS
        self.title = self._own_title = (
            _("Who picks when") if is_gifts else _("How everyone finished")
        )
        self.pages, self.is_news = Pages(), is_news
        self.begin()
        if is_news:
            self.go_after(_UNATTENDED_SECONDS, To.AFTER_CELEBRATION)

    def script(self) -> Iterator[Beat]:
        """The table has just hailed the winner, so this only hands out what was won."""
        podium, played = self._podium, self.shown.played
        self._aside, self._listed = Tween(), Fade()
        yield music(Piece.WELCOME)
        if not podium:
            if played.start.stakes.kind == StakeKind.GIFTS:
                yield after(0.8, say(facts.of_place(played, 0)))
            yield self._listed.to(_LISTING_SECONDS, _LISTING_SECONDS)
            return
        for rank, guest in enumerate(self._order[: len(podium.steps)]):
            spot = podium.spots[guest]
            part = self.cast(GuestPart(guest, OFF_STAGE if rank else spot, Mood.CHEERING))
            yield together(podium.lights(rank + 1), podium.names(rank + 1))
            if rank:
                yield together(hush(), sound("comeback"), meanwhile(part.leaps_to(spot, 0.5)))
            if rank or not self.is_news:
                yield say(facts.of_place(played, rank), _PER_PLACE)
            yield wait(_PER_PLACE if rank or not self.is_news else 0.8)
        yield sound("applause")
        yield self._aside.to(len(self._order) > len(podium.steps), 0.5, smooth)
        yield self._listed.to(_LISTING_SECONDS, 0.65)

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        self.title = self.caption or self._own_title
        return has_changed

    def handle(self, intent: Intent) -> None:
        if not self.is_skippable:
            self.pages.handle(intent)
        super().handle(intent)

    def back(self) -> None:
        self.go(To.BETWEEN_GAMES if self.is_news else To.BACK)

    def draw(self, painter: Painter, form: Form) -> None:
        now, count = self.now, len(self._order)
        if self._podium:
            self._draw_podium(painter, self._podium, now)
        elif count <= _MOST_STANDING:
            self.draw_set(painter, now)
            self._draw_line_up(painter, self._listed.at(now))
        else:
            self.draw_set(painter, now)
            shape = next((each for most, each in _SHAPES.items() if count <= most), _CROWDS_SHAPE)
            self._draw_order(painter, 0, _LIST, shape, self._listed.at(now))
        self.draw_headline(painter, self.title)
        if not self.is_skippable:
            form.button(DONE, _("Done"), self.back, "check", Style.GO, key=MAIN, size=44)
            self.pages.paint(form, DONE.x - 32, FOOTER.centery)

    def _draw_podium(self, painter: Painter, podium: Podium, now: Instant) -> None:
        """It stands in the middle, and then makes way for a list of the rest."""
        body, first = _LIST, len(podium.steps)
        Shot(painter, ACROSS_THE_TABLE).draw_room()
        with painter.moved((body.x + podium.width / 2 - MIDDLE_X) * self._aside.at(now), 0):
            podium.draw(painter, now)
            self.draw_action(painter, now)
        if self._order[first:] and (listed := self._listed.at(now)):
            room = FRect(body.x + 1060, body.y, body.w - 1060, body.h)
            self._draw_order(painter, first, room, (1, 9), listed)

    def _draw_line_up(self, painter: Painter, age: float) -> None:
        """A few stand side by side on the rug, each under their number."""
        count = len(self._order)
        places = columns(box_at(BODY.center, min(BODY.w, 380 * count), BODY.h), count, 0)
        for rank, (guest, place) in enumerate(zip(self._order, places, strict=True), 1):
            if age > 0.4 * (rank - 1):
                pose = Pose(Mood.CHEERING if rank == 1 else Mood.PLEASED)
                plate = Plate(place.w - 12, is_lit=rank == 1, room=104)
                Actor(guest, Spot(place.centerx, _FLOOR, 380), pose, plate=plate).draw(painter)
                medal = (place.centerx, _FLOOR - 460)
                painter.disc(medal, 104, MEDALS.get(rank, painter.colours.paper), ON_MEDAL)
                painter.text(str(rank), medal, 64, ON_MEDAL)

    def _draw_order(
        self, painter: Painter, first: int, room: FRect, shape: tuple[int, int], age: float
    ) -> None:
        rows = self.pages.place(range(first, len(self._order)), room, *shape, 8)
        for index, (rank, row) in enumerate(rows):
            if age > index * min(0.4, _LISTING_SECONDS / len(rows)):
                draw_guest_row(painter, self._order[rank], row, rank=rank + 1)
