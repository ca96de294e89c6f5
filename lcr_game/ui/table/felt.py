"""Draws what moves on the felt: the pot, the dice, and chips in flight with their paths."""

import math

from pygame import Vector2

from lcr_game.engine import Face
from lcr_game.party.guests import Guest
from lcr_game.ui.render import dice, text
from lcr_game.ui.render.art import scenery, shapes
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.dice.markings import INKS
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table import layout
from lcr_game.ui.table.layout import CENTRE, CHIP_WIDTH, DIE_EDGE, Seat
from lcr_game.ui.table.script import Banner, Flight

_DOT_SPACING = 21
_PATH_INKS = {face: shapes.blend(ink, "#ffffff", 0.45) for face, ink in INKS.items()}


def draw_pot(painter: Painter, chips: int, swell: float) -> None:
    px = painter.pixels
    heap = min(chips, scenery.MAX_HEAP)
    pot = scenery.pot(painter.theme, px(2 * layout.POT_RADIUS), px(CHIP_WIDTH * 0.84), heap)
    painter.put(pot, CENTRE, zoom=1 + 0.07 * swell, role=Role.POT)


def draw_pot_label(painter: Painter, label: str) -> None:
    colours = painter.colours
    box = box_at(layout.POT_LABEL, text.width(label, 32) + 22, 42)
    painter.card(box, colours.panel, 22, colours.accent, 2)
    painter.text(label, box.center, 32, colours.accent)


def draw_moving_die(painter: Painter, die: dice.Die, pose: dice.Pose, *, shadow: bool) -> None:
    if shadow:
        _draw_die_shadow(painter, pose.at + Vector2(16, 10) * pose.height, pose.scale * 0.8)
    edge = painter.pixels(DIE_EDGE * pose.scale * (1 + 0.14 * pose.height))
    drawn = dice.draw_die(die, pose.orientation, edge, fine=False)
    painter.put(drawn, pose.at - (0, 62 * pose.height))


def draw_resting_die(
    painter: Painter, die: dice.Die, tumble: dice.Tumble, opacity: float, lift: float
) -> None:
    _draw_die_shadow(painter, tumble.spot, 0.8 * opacity)
    painter.die(die, tumble.side, tumble.spot - (0, 12 * lift), DIE_EDGE, tumble.twist, opacity)


def _draw_die_shadow(painter: Painter, at: Vector2, strength: float) -> None:
    painter.glow(at + (7, 20), DIE_EDGE * 1.62, "#00000099", min(1, strength / 0.8))


class Route:
    """The way from one stack to another: round the rim for L and R, so that left reads as left."""

    def __init__(self, flight: Flight, seats: dict[str, Seat]) -> None:
        self._face, self._swerve = flight.face, flight.swerve
        self._end = seats[flight.target].chips_at if flight.target else CENTRE - (0, 14)
        if flight.source == "":
            self._start = self._end - (0, 150)
        else:
            self._start = seats[flight.source].chips_at if flight.source else CENTRE - (0, 14)
        turn = (layout.angle_of(self._end) - layout.angle_of(self._start)) % 360
        self._turn = turn if flight.face == Face.LEFT else turn - 360

    def at(self, share: float) -> Vector2:
        if self._face not in (Face.LEFT, Face.RIGHT):
            sideways = (self._end - self._start).rotate(90).normalize()
            return self._start.lerp(self._end, share) + sideways * self._swerve * hump(share)
        radius = mix(self._start.distance_to(CENTRE), self._end.distance_to(CENTRE), share)
        bow = 58 if abs(self._turn) < 50 else 14
        angle = layout.angle_of(self._start) + self._turn * share
        return layout.on_table(angle, radius - bow * hump(share))

    def is_at_pot(self, share: float) -> bool:
        return self.at(smooth(share)).distance_to(CENTRE) < layout.POT_RADIUS + CHIP_WIDTH / 2

    def draw_path(self, painter: Painter, reached: float) -> None:
        """Dots up to where the chip has got, and an arrowhead once it is there."""
        if self._face is None:
            return
        length = sum(self.at(n / 4).distance_to(self.at((n + 1) / 4)) for n in range(4))
        to_the_rim = self._start.distance_to(CENTRE) - layout.POT_RADIUS
        clear_of_end = length - to_the_rim + 18 if self._face == Face.CENTER else 46
        last, ink = max(0.5, 1 - clear_of_end / max(length, 1)), _PATH_INKS[self._face]
        for step in range(1, int((length * last - 30) / _DOT_SPACING) + 1):
            share = last - step * _DOT_SPACING / length
            if share <= reached:
                painter.disc(self.at(share), 14, ink)
        if reached >= last:
            heading = self.at(last + 0.02) - self.at(last - 0.02)
            degrees = 6 * round(math.degrees(math.atan2(heading.y, heading.x)) / 6)
            painter.put(shapes.arrowhead(painter.pixels(38), ink, degrees), self.at(last))

    def draw_chip(self, painter: Painter, share: float, *, shadow: bool) -> None:
        ground, height = self.at(smooth(share)), hump(share)
        if shadow:
            painter.glow(ground + (8 * height, 12), CHIP_WIDTH * 1.3, "#00000077")
        # In steps, so that each size is drawn once and kept.
        width = CHIP_WIDTH + 4 * round(6 * height)
        painter.chip(ground - (0, 46 * height), width)


def draw_banner(
    painter: Painter, banner: Banner, guests: list[Guest], now: float, *, is_calm: bool
) -> None:
    opacity = min(progress(now, banner.start, 0.12), 1 - progress(now, banner.end - 0.15, 0.15))
    arrival = 1 if is_calm else overshoot(progress(now, banner.start, 0.35))
    box = box_at(CENTRE + (0, 76 if guests else 160), 520, 120)
    for index, guest in enumerate(guests):
        x = (index - (len(guests) - 1) / 2) * mix(420, 216, arrival)
        painter.avatar(guest, CENTRE + (x, -84), 190, Mood.CHEERING, opacity)
    box.move_ip(0, 50 * (1 - arrival))
    painter.card(box, painter.colours.accent, 40, painter.colours.panel, 5, opacity)
    painter.words(banner.words, box.inflate(-40, 0), 84, painter.colours.on_accent, opacity=opacity)


def draw_sparkles(painter: Painter, at: Vector2, age: float, effects: float) -> None:
    share = progress(age, 0, 0.7)
    if 0 < share < 1:
        count = max(3, round(10 * effects))
        for index in range(count):
            way = Vector2(56 + 52 * (1 - (1 - share) ** 2), 0).rotate(360 * index / count + 20)
            size = 2 * round((17 if index % 2 else 12) * hump(share)) + 2
            painter.icon("sparkle", at + way, size, painter.colours.accent)
