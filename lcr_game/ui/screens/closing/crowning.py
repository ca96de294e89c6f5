"""The evening's podium, and the crown on its way to the champion."""

from pygame import FRect, Vector2

from lcr_game.base import formats
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import ledger
from lcr_game.party.scores.ledger import Standing
from lcr_game.ui.render import text
from lcr_game.ui.render.easing import hump, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.screens.closing import cast
from lcr_game.ui.screens.closing import running_order as beats
from lcr_game.ui.screens.closing.cast import Spot
from lcr_game.ui.screens.closing.running_order import LEAP, RunningOrder
from lcr_game.ui.screens.results.honours import MEDALS, ON_MEDAL, PLACES
from lcr_game.ui.widgets import depth
from lcr_game.words import phrases, prizes

# By place: the step's height, its width for each who stands on it, and their height.
_SIZES = {1: (290, 410, 360), 2: (262, 300, 260), 3: (240, 300, 250)}
_LARGE_SIZES = {1: (360, 430, 290), 2: (320, 300, 220), 3: (290, 300, 220)}  # in large print
_WIDEST, _NARROWEST_STEP = 1728, 300
_PRINT, _LARGE_PRINT = (48, 64, 48, 32), (56, 96, 68, 44)  # place, champion, other names, note
_OFF_STAGE = Spot(MIDDLE_X, 1300, 100)


def steps_of(evening: Evening) -> dict[int, list[Standing]]:
    """Who stands at each place. Only an evening with no stars has several at one."""
    table = ledger.closing_order(evening)
    steps: dict[int, list[Standing]] = {}
    for row in [*ledger.podium(evening), *(row for row in table[3:] if row.rank <= 3)]:
        steps.setdefault(row.rank, []).append(row)
    return steps


class Crowning:
    """The podium stands on `floor`."""

    def __init__(
        self, order: RunningOrder, evening: Evening, floor: float = 890, *, is_large: bool = False
    ) -> None:
        self._order, self._had_a_final = order, evening.grand_final is not None
        steps, sizes = order.steps, _LARGE_SIZES if is_large else _SIZES
        extra = {p: sizes[p][1] * len(rows) - _NARROWEST_STEP for p, rows in steps.items()}
        share = min(1, (_WIDEST - _NARROWEST_STEP * len(steps)) / sum(extra.values()))
        self.width = _NARROWEST_STEP * len(steps) + share * sum(extra.values())
        self._fronts: dict[int, FRect] = {}
        self._spots: dict[Guest, Spot] = {}
        left = MIDDLE_X - self.width / 2
        for place in (place for place in (2, 1, 3) if place in steps):
            rows, (height, _width, tallest) = steps[place], sizes[place]
            width = _NARROWEST_STEP + share * extra[place]
            front = self._fronts[place] = FRect(left + 4, floor - height, width - 8, height)
            pitch = (width - 20) / len(rows)
            for index, row in enumerate(rows):
                x = left + 10 + pitch * (index + 0.5)
                self._spots[row.guest] = Spot(x, front.y + 8, round(min(tallest, pitch / 0.85)))
            left += width

    def away(self, now: float) -> set[Guest]:
        """Those who are out of their seats."""
        order = self._order
        up = {
            row.guest for p, rows in order.steps.items() for row in rows if now >= order.named_at[p]
        }
        return up | {order.bearer} if order.bearer and self._bearing(now) else up

    def draw(self, painter: Painter, now: float, seats: dict[Guest, Spot], *, moves: bool) -> None:
        order, top = self._order, self._fronts[1]
        glory = progress(now, order.crowned_at - 0.1, 0.2)
        cast.draw_rays(painter, (top.centerx, top.y - 190), 820, glory)
        for place, front in self._fronts.items():
            lit_at = order.drumroll_at if place == 1 else order.named_at[place]
            light = progress(now, lit_at, 0.2) * (now < order.crowned_at)
            depth.spotlight(painter, front.midtop, _SIZES[place][1], front.y, light)
            depth.plinth(painter, front, MEDALS[place])
            self._draw_front(painter, place, progress(now, order.named_at[place] + 0.2, 0.25))
        bearing = self._bearing(now)
        for place in sorted(order.steps, reverse=True):
            done = progress(now, order.named_at[place], LEAP)
            for guest in (row.guest for row in order.steps[place]):
                if now >= order.named_at[place] and not (bearing and guest == order.bearer):
                    seat = seats.get(guest, _OFF_STAGE)
                    cast.draw_leap(painter, guest, seat, self._spots[guest], done, moves=moves)
        self._draw_crowns(painter, now, self._draw_bearer(painter, now, seats, moves), moves)

    def _bearing(self, now: float) -> float:
        """From 0, in their own place, to 1, on the top step."""
        order = self._order
        back = progress(now, order.named_at[1] + beats.BEARER_LEAVES, LEAP)
        return progress(now, order.drumroll_at, LEAP) - back

    def _draw_bearer(
        self, painter: Painter, now: float, seats: dict[Guest, Spot], moves: bool
    ) -> Vector2:
        """Returns where the crown waits."""
        order, top = self._order, self._fronts[1]
        if not order.bearer or not self._bearing(now):
            return Vector2(top.centerx, 250)
        aside = smooth(progress(now, order.named_at[1], 0.3)) if moves else 1
        post = Spot(top.centerx + (top.w / 2 - 45) * aside, top.y + 8, 220)
        home = self._spots.get(order.bearer) or seats.get(order.bearer, _OFF_STAGE)
        at = cast.draw_leap(painter, order.bearer, home, post, self._bearing(now), moves=moves)
        return Vector2(at.x, at.y - at.height - 50)

    def _draw_crowns(self, painter: Painter, now: float, waiting: Vector2, moves: bool) -> None:
        order = self._order
        since = now - order.named_at[1]
        flown = progress(since, beats.CROWN_RISES, beats.CROWN_LANDS - beats.CROWN_RISES)
        flown = flown if moves else flown // 1
        for guest in order.champions if now >= order.drumroll_at else []:
            at = self._spots[guest]
            centre = waiting.lerp((at.x, at.y - at.height * 0.98), smooth(flown))
            centre.y -= (110 if order.bearer else 20) * hump(flown)
            painter.picture(
                "art/crown", centre, at.height * 0.42, progress(now, order.drumroll_at, 0.3)
            )

    def _draw_front(self, painter: Painter, place: int, shown: float) -> None:
        front, rows = self._fronts[place], self._order.steps[place]
        row, label, y = rows[0], _(PLACES[place]), front.y + 64
        of_label, of_first, of_other, of_note = _LARGE_PRINT if painter.is_large else _PRINT
        aside = (text.width(label, of_label) + 16) / 2 if row.stars else 0
        painter.text(label, (front.centerx - 54 * bool(aside) * shown, y), of_label, ON_MEDAL)
        if row.stars:
            stars = box_at((front.centerx + aside + 4, y), 0, 48)
            cast.draw_stars(painter, row.stars, stars, ON_MEDAL, shown)
        note = prizes.won(row.prizes) if len(rows) == 1 else ""
        note = note or (phrases.wins(row.wins) if row.wins and not row.stars else "")
        if place == 1 and self._had_a_final:  # which is why they may have fewer stars
            note = note or _("Won the grand final")
        room = FRect(front.x + 16, y + 28, front.w - 32, front.h - (116 if place == 1 else 104))
        noted = bool(note) * (of_note + 6) * (1 + (text.width(note, of_note) > room.w))
        names = formats.listed([row.guest.name for row in rows])
        size = min(of_first if place == 1 else of_other, int(0.7 * (room.h - noted)))
        painter.words(
            names, FRect(room.topleft, (room.w, room.h - noted)), size, ON_MEDAL, opacity=shown
        )
        if note:
            line = FRect(room.x, room.bottom - noted, room.w, noted)
            painter.words(note, line, of_note, ON_MEDAL, opacity=shown)
