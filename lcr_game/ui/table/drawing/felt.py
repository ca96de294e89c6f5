"""Draws what lies and moves on the felt: the pot, the dice, and chips with their paths."""

import math
from collections.abc import Iterable, Mapping

from pygame import Vector2

from lcr_game.engine import Face
from lcr_game.ui.render import dice, text
from lcr_game.ui.render.art import props, shapes
from lcr_game.ui.render.dice.markings import INKS
from lcr_game.ui.render.easing import hump, mix, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.table.show.cues import Flight
from lcr_game.ui.table.world.hand import SIZE_IN_THE_FIST
from lcr_game.ui.table.world.pitch import DiePose
from lcr_game.ui.table.world.places import Middle
from lcr_game.ui.table.world.seats import Seating
from lcr_game.ui.theatre.camera import DIE_EDGE, DIE_LIFT
from lcr_game.ui.theatre.shot import Shot

_DOT_SPACING, _PATH_SAMPLES = 26, 16
BRIGHT_INKS = {face: shapes.blend(ink, "#ffffff", 0.5) for face, ink in INKS.items()}
BRIGHT_INKS[Face.DOT] = "#fff3c4"
_SPARKLE = 52
_SIZES = 10  # A die grows in tenths of its size.
_POT_AMOUNT = TextStyle(52, 104)
FLIPS = (0.4, 0.6, 0.8, 1.0, 0.8, 0.6, 0.4, 0.2)
_IN_THE_BOWL, _ON_A_STACK = 70, 40
_CLEAR_OF_A_STACK, _CLEAR_OF_THE_BOWL = 64, 110


def draw_shadow(
    shot: Shot, ground: Vector2, width: float, opacity: float = 1, zoom: float = 1
) -> None:
    painter, camera = shot.painter, shot.camera
    if not painter.theme.is_plain:
        shade = shapes.shadow(painter.pixels(width), painter.pixels(width * max(0.55, shot.squash)))
        painter.put(shade, camera.project(ground) + (4, 8), opacity, zoom)


def draw_pot(shot: Shot, seating: Seating, chips: int, total: int, gulp: float) -> None:
    painter, radius = shot.painter, seating.middle.bowl_radius
    heap = props.heaped(chips, total)
    draw_shadow(shot, seating.pot, 2.3 * radius)
    foot = Vector2(seating.middle.pot) + (0, radius * props.BOWL_BASE * shot.squash)
    with painter.scaled((1 + 0.14 * gulp, 1 - 0.2 * gulp), foot):
        painter.pot(foot, 2 * radius, shot.squash, heap)


def draw_pot_label(painter: Painter, middle: Middle, label: str, swell: float) -> None:
    box = middle.amount
    if middle.is_large:  # It is beside the bowl, and a short one must keep close to it.
        box.w = min(box.w, text.width(label, _POT_AMOUNT.large) + 24)
    foot = box.move(0, 8).midbottom  # It swells upward, since dice lie below.
    with painter.scaled((1 + 0.15 * swell,) * 2, foot):
        painter.headline(label, box, _POT_AMOUNT, painter.colours.text)


def draw_die_shadow(shot: Shot, ground: Vector2, opacity: float = 1, zoom: float = 1) -> None:
    draw_shadow(shot, ground, 1.6 * DIE_EDGE, opacity, zoom)


def draw_moving_dice(
    shot: Shot, die: dice.Die, poses: Iterable[DiePose], fist: Vector2 | None, *, shadow: bool
) -> None:
    """While they are small, they are drawn toward the `fist` that they leave."""
    camera, poses = shot.camera, sorted(poses, key=lambda pose: -pose.at.y)
    places = [camera.project(pose.at, pose.height) for pose in poses]
    middle = sum(places, Vector2()) / len(places)
    for pose, place in zip(poses, places, strict=True):
        held = smooth(max(0, (1 - pose.scale) / (1 - SIZE_IN_THE_FIST))) if fist else 0
        scale = pose.scale * camera.zoom * (1 - 0.25 * held)
        if shadow:
            draw_die_shadow(shot, pose.at, (1 - held) * (0.5 if pose.height > 60 else 1), scale)
        at = place.lerp(fist + 0.6 * (place - middle), min(1, held)) if fist else place
        whole = DIE_EDGE * camera.zoom
        edge = whole * round(_SIZES * scale / camera.zoom) / _SIZES  # So it keeps its picture.
        shot.painter.moving_die(die, pose.orientation, at - (0, DIE_LIFT * scale), edge)


class ChipPath:
    """The way from one stack to another: round the rim for L and R, so that left reads as left."""

    def __init__(
        self,
        flight: Flight,
        grounds: Mapping[str | None, Vector2],
        is_direct: bool,
        hands: tuple[Vector2 | None, Vector2 | None] = (None, None),
    ) -> None:
        """`grounds` has the pot's under None. Between guests on the felt, the way `is_direct`.

        The chip itself flies between any `hands` that toss and catch it, which are on the stage.
        """
        self._hands = hands
        self._is_direct = is_direct or flight.face not in (Face.LEFT, Face.RIGHT)
        self._flight = flight
        self._end = grounds[flight.target]
        self._start = grounds.get(flight.source, self._end)
        self._heights = [
            {None: _IN_THE_BOWL, "": 420}.get(end, _ON_A_STACK)
            for end in (flight.source, flight.target)
        ]
        anticlockwise = self._start.angle_to(self._end) % 360
        self._turn = anticlockwise - 360 if flight.face == Face.LEFT else anticlockwise
        if abs(self._turn) > 330:  # neighbours' stacks, lying a little past each other
            self._turn -= math.copysign(360, self._turn)

    def at(self, share: float) -> Vector2:
        start, end = self._start, self._end
        if self._is_direct:
            return start.lerp(end, share) + (self._flight.swerve * hump(share), 0)
        radius = mix(start.length(), end.length(), share) - 50 * hump(share)
        return start.normalize().rotate(self._turn * share) * radius

    def draw_path(self, shot: Shot, reached: float) -> None:
        """Dots up to where the chip has got, and an arrowhead once it is there."""
        if self._flight.face is None:
            return
        painter, ink = shot.painter, BRIGHT_INKS[self._flight.face]
        clear_of_end = _CLEAR_OF_A_STACK if self._flight.target else _CLEAR_OF_THE_BOWL
        end, dot = shot.camera.project(self._end), shot.camera.project(self._start)
        points = [shot.camera.project(self.at(n / _PATH_SAMPLES)) for n in range(_PATH_SAMPLES + 1)]
        heading = Vector2()
        for index, point in enumerate(points):
            while dot.distance_to(point) >= _DOT_SPACING:
                if index > reached * _PATH_SAMPLES + 1:
                    return
                heading = (point - dot).normalize()
                dot = dot + heading * _DOT_SPACING
                if dot.distance_to(end) < clear_of_end:
                    _draw_arrowhead(painter, dot, heading, ink)
                    return
                painter.put(
                    shapes.dot(painter.pixels(18), ink),
                    dot,
                    role=Role.PATH,
                    about=self._flight.face,
                )

    def draw_shadow(self, shot: Shot, share: float, width: int) -> None:
        draw_shadow(shot, self.at(smooth(share)), width * 1.2, 0.7)

    def draw_chip(self, shot: Shot, share: float, width: int) -> None:
        painter, arc = shot.painter, hump(share)
        for step in range(1, 6 * self._flight.is_last):
            if (earlier := share - 0.06 * step) > 0:
                draw_sparkle(painter, self._seen_at(shot, earlier), 48 - 7 * step)
        flip = FLIPS[int(share * len(FLIPS)) % len(FLIPS)]
        growth = (48 if self._flight.is_last else 24) * arc
        tossed, caught = (1 if hand is None else 0.3 for hand in self._hands)
        size = (width + growth) * min(1, tossed + 6 * share, caught + 6 * (1 - share))
        painter.chip(self._seen_at(shot, share), 1.5 * width, flip, size / (1.5 * width))

    def _seen_at(self, shot: Shot, share: float) -> Vector2:
        rise = 190 if self._flight.swerve or self._flight.is_last else 70
        height = mix(self._heights[0], self._heights[1], share) + rise * hump(share)
        at, ends = shot.camera.project(self.at(smooth(share)), height), (self._start, self._end)
        for hand, ground, pull in zip(self._hands, ends, (1 - share, share), strict=True):
            if hand is not None:
                at += smooth(pull) * (hand - shot.camera.project(ground, _ON_A_STACK))
        return at


def draw_sparkle(painter: Painter, at: Vector2, size: float) -> None:
    painter.icon("sparkle", at, _SPARKLE, painter.colours.accent, zoom=size / _SPARKLE)


def _draw_arrowhead(painter: Painter, at: Vector2, heading: Vector2, ink: str) -> None:
    degrees = math.degrees(math.atan2(heading.y, heading.x))
    painter.put(shapes.arrowhead(painter.pixels(44), ink), at, angle=degrees)
