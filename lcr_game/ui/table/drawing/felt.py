"""Draws what lies and moves on the felt: the pot, the dice, and chips with their paths."""

import math
from collections.abc import Mapping

from pygame import Vector2

from lcr_game.engine import Face
from lcr_game.ui.render import dice
from lcr_game.ui.render.art import props, shapes
from lcr_game.ui.render.dice.markings import INKS
from lcr_game.ui.render.easing import hump, mix, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.show.cues import Flight
from lcr_game.ui.table.world.throws import DIE_LIFT
from lcr_game.ui.table.world.tumbling import DiePose, Tumble
from lcr_game.ui.theatre.camera import BOWL_RADIUS, DIE_EDGE
from lcr_game.ui.theatre.shot import Shot

_DOT_SPACING, _PATH_SAMPLES = 26, 16
_BRIGHT_INKS = {face: shapes.blend(ink, "#ffffff", 0.5) for face, ink in INKS.items()}
_BRIGHT_INKS[Face.DOT] = "#fff3c4"
_FLIPS = (0.4, 0.6, 0.8, 1.0, 0.8, 0.6, 0.4, 0.2)
_IN_THE_BOWL, _ON_A_STACK = 92, 40


def _draw_shadow(shot: Shot, ground: Vector2, width: float, opacity: float = 1) -> None:
    painter = shot.painter
    if not painter.theme.is_plain:
        shade = shapes.shadow(painter.pixels(width), painter.pixels(width * max(0.55, shot.squash)))
        painter.put(shade, shot.camera.project(ground) + (4, 8), opacity, shot.zoom)


def draw_pot(shot: Shot, chips: int, total: int, swell: float) -> None:
    """In a crowd a drawn chip stands for several, so that the heap grows all game."""
    painter = shot.painter
    heap = math.ceil(chips * min(1, props.MAX_HEAP / max(1, total)))
    bowl = props.bowl(painter.theme, painter.pixels(2 * BOWL_RADIUS), shot.squash, heap)
    _draw_shadow(shot, Vector2(), 2.3 * BOWL_RADIUS)
    foot = shot.camera.project((0, 0)) + (
        0,
        BOWL_RADIUS * props.BOWL_BASE * shot.squash * shot.zoom,
    )
    painter.stand(bowl, foot, shot.zoom * (1 + 0.05 * swell), Role.POT, heap)


def draw_pot_label(shot: Shot, label: str, opacity: float, is_large: bool) -> None:
    size, drop = (128, 0) if is_large else (56, 24)
    box = box_at(
        shot.camera.project((0, 0)) + (0, drop * shot.zoom), 2 * BOWL_RADIUS - 10, size + 4
    )
    shot.painter.headline(label, box, size, shot.painter.colours.text, opacity)


def draw_moving_die(shot: Shot, die: dice.Die, pose: DiePose, *, shadow: bool) -> None:
    if shadow:
        _draw_shadow(shot, pose.at, DIE_EDGE * 1.6, 0.5 if pose.height > 60 else 1)
    scale = pose.scale * shot.zoom
    edge = shot.painter.pixels(DIE_EDGE * scale)
    drawn = dice.draw_die(die, pose.orientation, edge, fine=False)
    shot.painter.put(drawn, shot.camera.project(pose.at, pose.height) - (0, DIE_LIFT * scale))


def draw_resting_die(shot: Shot, die: dice.Die, tumble: Tumble, opacity: float, lit: float) -> None:
    """`lit` rises to 1 and falls again as the die does its work."""
    painter = shot.painter
    at = shot.camera.project(tumble.spot) - (0, (DIE_LIFT + 22 * lit) * shot.zoom)
    _draw_shadow(shot, tumble.spot, DIE_EDGE * 1.6, opacity)
    if lit:
        ink = _BRIGHT_INKS[die.faces[tumble.side]]
        if painter.theme.is_plain:
            painter.disc(at, DIE_EDGE * 1.8, None, ink, 8)
        else:
            painter.put(
                shapes.glow(painter.pixels(DIE_EDGE * 2.5), ink, 0.52),
                at,
                min(1, 2 * lit),
                shot.zoom,
            )
    painter.die(die, tumble.side, at, DIE_EDGE, tumble.twist, opacity, shot.zoom)


class Route:
    """The way from one stack to another: round the rim for L and R, so that left reads as left."""

    def __init__(self, flight: Flight, grounds: Mapping[str, Vector2]) -> None:
        self._flight = flight
        self._end = grounds[flight.target] if flight.target else Vector2()
        self._start = (
            self._end if flight.source == "" else grounds.get(flight.source or "", Vector2())
        )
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
        if self._flight.face not in (Face.LEFT, Face.RIGHT):
            return start.lerp(end, share) + (self._flight.swerve * hump(share), 0)
        radius = mix(start.length(), end.length(), share) - 50 * hump(share)
        return start.normalize().rotate(self._turn * share) * radius

    def draw_path(self, shot: Shot, reached: float) -> None:
        """Dots up to where the chip has got, and an arrowhead once it is there."""
        if self._flight.face is None:
            return
        painter, ink = shot.painter, _BRIGHT_INKS[self._flight.face]
        clear_of_end = 48 if self._flight.target else 0.75 * BOWL_RADIUS
        end, dot = shot.camera.project(self._end), shot.camera.project(self._start)
        points = [shot.camera.project(self.at(n / _PATH_SAMPLES)) for n in range(_PATH_SAMPLES + 1)]
        heading = Vector2()
        for index, point in enumerate(points):
            while dot.distance_to(point) >= _DOT_SPACING:
                if index > reached * _PATH_SAMPLES + 1:
                    return
                heading = (point - dot).normalize()
                dot = dot + heading * _DOT_SPACING
                is_in_bowl = (
                    not self._flight.target and shot.camera.pick(dot).length() < BOWL_RADIUS + 50
                )
                if is_in_bowl or (self._flight.target and dot.distance_to(end) < clear_of_end + 16):
                    _draw_arrowhead(painter, dot, heading, ink)
                    return
                painter.put(
                    shapes.dot(painter.pixels(18), ink),
                    dot,
                    role=Role.PATH,
                    about=self._flight.face,
                )

    def draw_shadow(self, shot: Shot, share: float, width: int) -> None:
        _draw_shadow(shot, self.at(smooth(share)), width * 1.2, 0.7)

    def draw_chip(self, shot: Shot, share: float, width: int) -> None:
        ground, arc = self.at(smooth(share)), hump(share)
        height = (
            mix(self._heights[0], self._heights[1], share)
            + (190 if self._flight.swerve else 70) * arc
        )
        # In steps, so that each size and tilt is drawn once and kept.
        flip = _FLIPS[int(share * len(_FLIPS)) % len(_FLIPS)]
        shot.painter.chip(shot.camera.project(ground, height), width + 8 * round(3 * arc), flip)


def _draw_arrowhead(painter: Painter, at: Vector2, heading: Vector2, ink: str) -> None:
    degrees = 10 * round(math.degrees(math.atan2(heading.y, heading.x)) / 10)
    painter.put(shapes.arrowhead(painter.pixels(44), ink, degrees), at)
