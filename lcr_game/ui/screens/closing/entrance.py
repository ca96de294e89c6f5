"""The grand final opens: the lights go down, and the whole party comes on behind its leaders."""

import math
from collections.abc import Iterator

from lcr_game.base.language import _
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import overshoot
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.screens.between import plan_cards
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results.podium import MEDALS, draw_stars
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre.actor import Plate, Spot
from lcr_game.ui.theatre.beats import (
    Beat,
    after,
    caption,
    meanwhile,
    music,
    say,
    sound,
    together,
    wait,
)
from lcr_game.ui.theatre.company import company
from lcr_game.ui.theatre.parts import OFF_STAGE, GuestPart
from lcr_game.ui.theatre.tweens import Fade, Instant, Tween
from lcr_game.ui.widgets import depth

_PITCH, _FOOT, _HEIGHT = 350, 570, 330
_PRIZES_WIDTH, _FRONT, _TALLEST = 520, 1016, 250


class Entrance(Scene):
    leads_to = To.OPENING

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = _("The grand final")
        context.hush()
        self.begin()

    def script(self) -> Iterator[Beat]:
        shown, players = self.shown, self.shown.played.opening().state.players
        rows = [row for row in shown.standings if row.guest.id in shown.thrones]
        left = MIDDLE_X - (_PITCH * len(rows) + _PRIZES_WIDTH + 60) / 2
        self._leaders = [
            (row, Spot(left + _PITCH * (index + 0.5), _FOOT, _HEIGHT), Fade())
            for index, row in enumerate(rows)
        ]
        self._prizes = plan_cards.of_the_final(len(players))._replace(title=_("Double stars!"))
        middle = left + _PITCH * len(rows) + 60 + _PRIZES_WIDTH / 2
        self._prizes_box, self._dealt = box_at((middle, 490), _PRIZES_WIDTH, 400), Tween()
        rest = [shown.guests[who] for who in players if who not in shown.thrones]
        self.parts, springs_up = company(rest, _FRONT, _TALLEST, Mood.APPLAUDING)
        self._sweep, self._searchlights = Tween(), Fade()

        yield together(music(Piece.GRAND_FINAL), sound("drumroll"))
        yield after(0.1, say({"entrance": {}}, within=2.2))
        yield after(0.1, self._searchlights.to(1, 0.2), wait(1), self._searchlights.to(0, 0.3))
        yield together(self._sweep.to(1, 1.6), after(0.3, springs_up))
        for row, spot, light in reversed(self._leaders):
            part = self.cast(GuestPart(row.guest, OFF_STAGE, Mood.PLEASED, plate=Plate(330)))
            yield together(sound("whoosh", spot.x), meanwhile(light.to(1, 0.3)))
            yield meanwhile(part.leaps_to(spot, 0.5), sound("throne", spot.x))
            yield wait(0.4)
        yield together(sound("ta-da"), self._dealt.to(1, 0.35, overshoot), wait(1))
        yield together(caption(_("Who will take the crown?")), sound("cheer"))
        yield from (part.looks(Mood.CHEERING) for part in self.parts)
        yield wait(1.8)

    def draw_set(self, painter: Painter, now: Instant) -> None:
        super().draw_set(painter, now)
        if (swept := self._sweep.at(now)) < 1:
            for side in (-1, 1):
                x = MIDDLE_X + side * 620 * math.cos(1.5 * math.pi * swept)
                depth.spotlight(painter, (x, _FRONT), 424, _FRONT, self._searchlights.at(now))
        for row, (x, y, _height), light in self._leaders:
            depth.spotlight(painter, (x, y), _PITCH, y, light.at(now))
            depth.plinth(painter, box_at((x, y + 80), _PITCH - 12, 170), MEDALS[1])
            draw_stars(painter, row.stars, box_at((x, y + 128), 0, 48), light.at(now))
        with painter.scaled((self._dealt.at(now),) * 2, self._prizes_box.center):
            painter.reuse(plan_cards.draw_card, self._prizes, tuple(self._prizes_box))

    def draw_headline(self, painter: Painter, words: str) -> None:
        painter.headline(words, box_at((MIDDLE_X, 140), 1300, 140), 112)
        for side in (-1, 1):
            painter.picture("art/crown", (MIDDLE_X + side * 730, 140), 130)
