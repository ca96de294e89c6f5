"""The grand final opens: the lights go down, and each finalist is called to a throne."""

import math

from lcr_game.base.language import _
from lcr_game.ui.render.art.figures import Mood
from lcr_game.ui.render.easing import progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.screens.closing import cast, finalists
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.timeline import Flourish, Music, Sound, Speech, Timeline
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form

_LEAD_IN, _EACH, _LEAP, _HOLD = 1.8, 1.2, 0.5, 1.6


class Entrance(Scene):
    routes_when_locked = (To.OPENING,)
    follows_speed = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = _("The grand final")
        players = self.shown.played.opening().state.players
        self._finalists = finalists.on_thrones(self.shown, players)
        self._seats = cast.stalls([self.shown.guests[who] for who in self.shown.seats])
        self._called = {
            row.guest: _LEAD_IN + _EACH * index for index, (row, _at) in enumerate(self._finalists)
        }
        self._all_in = _LEAD_IN + _EACH * len(players)
        self._has_left = False
        context.hush()
        self.playhead.start(self._timeline())

    def _timeline(self) -> Timeline:
        end = self._all_in + _HOLD
        timeline = Timeline(
            seconds=end,
            music=[Music(0, Piece.GRAND_FINAL)],
            sounds=[Sound(0, "drumroll"), Sound(self._all_in, "cheer")],
            speeches=[Speech(0.1, {"entrance": {}}, _LEAD_IN + _LEAP)],
            flourishes=[Flourish(0, end)],
        )
        for row, at in self._finalists:
            called = self._called[row.guest]
            landed = called + _LEAP
            timeline.sounds += [Sound(called, "whoosh", at.x), Sound(landed, "throne", at.x)]
            timeline.speeches.append(
                Speech(landed, {"name": {"name": row.guest.id}}, landed + 1.5 * _EACH)
            )
        return timeline

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        if self.playhead.is_over and not self._has_left:
            self._has_left = True
            self.go(To.OPENING)
        return has_changed

    def draw(self, painter: Painter, form: Form) -> None:
        now, moves = self.playhead.now, not self.settings.reduced_motion
        draw_bare_room(painter, 1)
        if moves and now < _LEAD_IN:
            light = progress(now, 0.3, 0.2) - progress(now, _LEAD_IN - 0.3, 0.3)
            for side in (-1, 1):
                x = MIDDLE_X + side * 620 * math.cos(2.6 * now)
                depth.spotlight(painter, (x, 760), 424, 760, light)
        for row, at in self._finalists:
            since = now - self._called[row.guest]
            finalists.draw_throne(painter, at, progress(since, 0, 0.2))
            finalists.draw_name(painter, row, at, progress(since, _LEAP - 0.2, 0.2))
        mood = Mood.CHEERING if now >= self._all_in else Mood.APPLAUDING
        for index, (guest, seat) in enumerate(self._seats.items()):
            is_seated = now < self._called.get(guest, math.inf)
            beat = int(now * 4 + index / 3) % 2 * moves
            cast.draw_onlooker(painter, guest if is_seated else None, seat, mood, beat)
        for row, at in self._finalists:
            if (since := now - self._called[row.guest]) >= 0:
                seat = self._seats.get(row.guest, cast.Spot(at.x, 1200, 100))
                cast.draw_leap(painter, row.guest, seat, at, progress(since, 0, _LEAP), moves=moves)
        self._draw_billing(painter, now)

    def _draw_billing(self, painter: Painter, now: float) -> None:
        words = _("Who will take the crown?") if now >= self._all_in else self.title
        painter.headline(self.captioned(words), box_at((MIDDLE_X, 140), 1300, 140), 112)
        for side in (-1, 1):
            painter.picture("art/crown", (MIDDLE_X + side * 730, 140), 130)
