"""Draws the evening so far: the leaders on thrones, the rest in chairs, and their stars."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect, Vector2

from lcr_game.base.language import counted
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.screens.between.line_up import WINGS, LineUp, Spot
from lcr_game.ui.screens.between.running_order import (
    CHANGING_PLACES,
    REACTING,
    STAR_FLIGHT,
    RunningOrder,
)
from lcr_game.ui.theatre import furniture
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.widgets import depth

_DAIS = "#a3203c"
_STARS_COME_FROM = Vector2(MIDDLE_X, 230)
_MOST_IN_A_ROW = 9  # once anyone has more, everyone has a number
_PLATE_HEIGHT, _BELOW_FOOT, _LINE = 76, 44, 44
_HUDDLED = 6


@dataclass
class ThroneRoom:
    line_up: LineUp
    order: RunningOrder
    guests: Mapping[str, Guest]
    currency: Stakes
    is_calm: bool

    def draw_set(self, painter: Painter) -> None:
        """What never moves."""
        draw_bare_room(painter, 0.45)
        if spots := self.line_up.throne_spots:
            first, last = spots[0], spots[-1]
            width = last.foot.x - first.foot.x + first.width + 30
            everywhere = (*self.line_up.before.values(), *self.line_up.after.values())
            if any(spot.foot == Vector2(WINGS[0], first.foot.y) for spot in everywhere):
                width = WINGS[1] - WINGS[0] + first.width
            top = first.foot.y + 0.17 * first.height
            front = FRect(0, top, width, 140 if self.line_up.balances or first is last else 116)
            front.centerx = (first.foot.x + last.foot.x) / 2
            depth.plinth(
                painter, front, painter.colours.raised if painter.theme.is_plain else _DAIS
            )
            depth.spotlight(painter, (first.foot.x, top), 1.7 * first.height, top, 1)
        self._draw_others(painter)

    def draw(self, painter: Painter, now: float) -> None:
        line_up = self.line_up
        way = progress(now, self.order.moving, CHANGING_PLACES)
        way = float(way > 0) if self.is_calm else smooth(way)
        for who, spot in zip(line_up.thrones, line_up.throne_spots, strict=True):
            comes_up = not line_up.thrones_before and line_up.before[who].foot == spot.foot
            furniture.draw_throne(painter, spot.foot, spot.height, opacity=way if comes_up else 1)
        for who in sorted(
            line_up.after, key=lambda who: (self._is_moving(who, way), self._rises(who))
        ):
            self._draw_guest(painter, who, now, way)
        for who, spot in (line_up.after if way == 1 else line_up.before).items():
            if not self._is_moving(who, way):
                self._draw_labels(painter, who, spot, now)
        if not self.is_calm:
            self._draw_flying_stars(painter, now)

    def _is_moving(self, who: str, way: float) -> bool:
        return 0 < way < 1 and self.line_up.before[who].foot != self.line_up.after[who].foot

    def _rises(self, who: str) -> bool:
        before, after = self.line_up.thrones_before, self.line_up.thrones
        return who in after and who not in before[: after.index(who) + 1]

    def _draw_guest(self, painter: Painter, who: str, now: float, way: float) -> None:
        start, end = self.line_up.before[who], self.line_up.after[who]
        foot, height = start.foot.lerp(end.foot, way), mix(start.height, end.height, way)
        if self._is_moving(who, way):
            foot.y += (-50 if self._rises(who) else 70 * start.is_throne) * hump(way)
        drawn = end.height if way == 1 else start.height
        chair = min(
            progress(way, 0, 0.15) if start.is_throne else 1,
            progress(1 - way, 0, 0.15) if end.is_throne else 1,
        )
        furniture.draw_chair(painter, foot, drawn, height / drawn, chair)
        mood = self._mood(who, now)
        is_lively = not self.is_calm and now < self.order.timeline.seconds
        if is_lively and mood == Mood.CHEERING:
            foot.y -= 0.05 * height * hump(now * 2.5 % 1)
        is_acting = is_lively and mood in (Mood.CHEERING, Mood.APPLAUDING)
        pose = Pose(mood, beat=int(now * 4) % 2 * is_acting)
        painter.figure(self.guests[who], foot, drawn, pose, zoom=height / drawn)

    def _mood(self, who: str, now: float) -> Mood:
        before, after = self.line_up.thrones_before, self.line_up.thrones
        since = now - self.order.moving
        if since < 0:
            return Mood.CHEERING if self._is_lit(who, now) else Mood.IDLE
        if who in after:
            return Mood.CHEERING if self._is_lit(who, now) else Mood.PLEASED
        if now >= self.order.timeline.seconds:
            return Mood.IDLE
        if who in before:  # a gasp, and then they take it well
            return Mood.DISMAYED if since < CHANGING_PLACES + 0.7 * REACTING else Mood.APPLAUDING
        return Mood.APPLAUDING if since > CHANGING_PLACES else Mood.IDLE

    def _is_lit(self, who: str, now: float) -> bool:
        """Whether the top line is about them."""
        if now < self.order.moving:
            return any(on == who and start <= now < end for start, end, on in self.order.limelight)
        before, after = self.line_up.thrones_before, self.line_up.thrones
        risen = [each for each in after if each not in before]
        return who in (risen if risen and before[:1] == after[:1] else after[:1])

    def _draw_labels(self, painter: Painter, who: str, spot: Spot, now: float) -> None:
        colours, is_lit = painter.colours, self._is_lit(who, now)
        size = 64 if painter.is_large else 44 if spot.height > 200 else 36
        name = lettering.fit(self.guests[who].name, size, spot.width - 22, _PLATE_HEIGHT)
        plate = box_at(
            spot.foot + (0, _BELOW_FOOT),
            min(spot.width - 6, name.width + 44),
            max(52, name.height + 4),
        )
        painter.card(plate, colours.accent if is_lit else colours.panel, 26, colours.edge)
        painter.block(name, plate, colours.on_accent if is_lit else colours.text)
        at = _tally_at(spot)
        to_come = sum(star.to == who and now < star.end for star in self.order.stars)
        self._draw_tally(painter, self.line_up.scores[who] - to_come, at, spot)
        if who in self.line_up.balances:
            self._draw_balance(painter, self.line_up.balances[who], at + (0, _LINE), spot.width)

    def _draw_tally(self, painter: Painter, count: int, at: Vector2, spot: Spot) -> None:
        art = "art/star" if self.line_up.has_stars else "art/trophy"
        size = 50 if spot.height > 200 or painter.is_large else 42
        if count and max(self.line_up.scores.values()) > _MOST_IN_A_ROW:
            painter.picture(art, at - (30, 0), size)
            painter.headline(str(count), box_at(at + (30, 0), 90, _LINE), 42)
            return
        pitch = min(size, (spot.width - size - 30) / max(1, count - 1))
        for index in range(count):
            painter.picture(art, at + (pitch * (index - (count - 1) / 2), 0), size)

    def _draw_balance(self, painter: Painter, net: int, at: Vector2, width: float) -> None:
        """A treat's name would not fit, so a sweet stands for it."""
        colours, is_money = painter.colours, self.currency.kind == StakeKind.MONEY
        words = self.currency.format(net, signed=True) if is_money else f"{net:+}" if net else "0"
        figure = painter.fit(words.replace("-", "−"), 32, width - 6, _LINE)
        sweet = 0 if is_money else 38
        box = box_at(at, min(width - 2, figure.width + sweet + 28), max(40, figure.size))
        painter.card(box, colours.panel, 20)
        painter.block(figure, box.move(-sweet / 2, 0), colours.accent if net > 0 else colours.text)
        if sweet:
            painter.icon("candy", (box.right - 28, box.centery), 32, colours.text)

    def _draw_flying_stars(self, painter: Painter, now: float) -> None:
        for star in self.order.stars:
            share = progress(now, star.start, STAR_FLIGHT)
            if 0 < share < 1:
                goal = _tally_at(self.line_up.before[star.to])
                at = _STARS_COME_FROM.lerp(goal, smooth(share)) - (0, 70 * hump(share))
                painter.picture("art/star", at, 50 + 15 * round(7 * hump(share**0.6)))

    def _draw_others(self, painter: Painter) -> None:
        """The rest of a crowd, as a huddle on either side."""
        others, colours = self.line_up.others, painter.colours
        for x, huddle in zip(WINGS, (others[::2], others[1::2]), strict=True):
            if huddle:
                depth.board(painter, box_at((x, 410), 256, 240))
                for index, who in enumerate(huddle[:_HUDDLED]):
                    at = (x + 78 * (index % 3 - 1), 342 + 78 * (index // 3))
                    painter.avatar(self.guests[who], at, 74, Mood.PLEASED)
            if more := len(huddle[_HUDDLED:]):
                words = counted("and {count} more", "and {count} more", more)
                painter.words(words, box_at((x, 492), 236, 50), 34, colours.text)


def _tally_at(spot: Spot) -> Vector2:
    return spot.foot + (0, _BELOW_FOOT + 60 + 0.12 * max(0, spot.height - 240))
