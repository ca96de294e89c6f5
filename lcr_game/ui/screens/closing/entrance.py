"""The grand final opens: the lights go down, and each finalist is called to a throne."""

import math
from collections.abc import Iterator

from lcr_game.base.language import _
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.screens.closing import finalists, onlookers
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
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
from lcr_game.ui.theatre.tweens import Fade, Instant, Tween
from lcr_game.ui.widgets import depth


class Entrance(Scene):
    leads_to = To.OPENING

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = _("The grand final")
        context.hush()
        self.begin()

    def script(self) -> Iterator[Beat]:
        shown = self.shown
        self._thrones = finalists.thrones(shown, shown.played.opening().state.players)
        stalls = onlookers.stalls([shown.guests[who] for who in shown.seats])
        parts = onlookers.seated(stalls, [throne.row.guest for throne in self._thrones])
        self.parts += parts.values()
        self._sweep, self._searchlights = Tween(), Fade()

        yield together(music(Piece.GRAND_FINAL), sound("drumroll"))
        yield after(0.1, say({"entrance": {}}, within=2.2))
        yield after(0.3, self._searchlights.to(1, 0.2), wait(1), self._searchlights.to(0, 0.3))
        yield self._sweep.to(1, 1.8)
        for throne in self._thrones:
            part, x = parts[throne.row.guest], throne.spot.x
            part.sits_at.add(throne.spot)
            yield meanwhile(throne.light.to(1, 0.2), wait(0.1), throne.name.to(1, 0.2))
            yield together(sound("whoosh", x), part.looks(Mood.CHEERING))
            yield part.leaps_to(throne.spot, 0.5)
            yield together(sound("throne", x), say({"name": {"name": part.guest.id}}, within=1.8))
            yield wait(0.7)
        yield together(caption(_("Who will take the crown?")), sound("cheer"))
        yield from (part.looks(Mood.CHEERING) for part in self.parts)
        yield wait(1.6)

    def draw_set(self, painter: Painter, now: Instant) -> None:
        super().draw_set(painter, now)
        if (swept := self._sweep.at(now)) < 1:
            for side in (-1, 1):
                x = MIDDLE_X + side * 620 * math.cos(1.5 * math.pi * swept)
                depth.spotlight(painter, (x, 760), 424, 760, self._searchlights.at(now))
        for throne in self._thrones:
            throne.draw(painter, now)

    def draw_headline(self, painter: Painter, words: str) -> None:
        painter.headline(words, box_at((MIDDLE_X, 140), 1300, 140), 112)
        for side in (-1, 1):
            painter.picture("art/crown", (MIDDLE_X + side * 730, 140), 130)
