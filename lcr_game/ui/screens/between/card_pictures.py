"""The picture on each card, which acts out its rule once when it is pointed at."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from lcr_game.engine import Face
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.easing import hump, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.widgets import depth

PICTURE_HEIGHT = 310
_INK = "#ffffff"


class Props(NamedTuple):
    die: Die
    guests: tuple[Guest, ...]  # whoever chooses, and then one or two more


class CardPicture(NamedTuple):
    ground: str
    draw: Callable[[Painter, Vector2, Props, float], None]  # the last runs from 0 to 1


def _hop(acted: float, turn: int) -> Vector2:
    return Vector2(0, -26 * hump(progress(acted, 0.14 * turn, 0.4)))


def _dice(painter: Painter, at: Vector2, die: Die, sides: list[int], acted: float) -> None:
    for turn, side in enumerate(sides):
        aside = turn - (len(sides) - 1) / 2
        rest = at + (116 * aside, 0)
        depth.shadow(painter, rest + (0, 54), 120)
        painter.die(die, side, rest + _hop(acted, turn), 90, round(-12 * aside))


def _same_again(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    sides = [props.die.sides_showing(face)[-1] for face in (Face.LEFT, Face.CENTER, Face.RIGHT)]
    _dice(painter, at - (0, 62), props.die, sides, acted)
    painter.icon("replay", at + (0, 84) + _hop(acted, 3) / 2, 116, _INK)


def _wild(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    _dice(painter, at - (0, 70), props.die, props.die.sides_showing(Face.WILD), acted)
    taker, giver = at + (-122, 80), at + (122, 80)
    painter.avatar(props.guests[0], taker + _hop(acted, 4), 108, Mood.CHEERING)
    painter.avatar(props.guests[1], giver, 108)
    painter.put(shapes.arrowhead(painter.pixels(46), _INK), at + (-40, 84), angle=180)
    way = smooth(progress(acted, 0.1, 0.6))
    chip = at + (22, 86) + (0, -50 * hump(way)) + (80 * (1 - way) * (acted > 0), 0)
    painter.chip(chip, 70)


def _quick(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    _dice(painter, at - (0, 70), props.die, props.die.sides_showing(Face.CENTER), acted)
    painter.small_pot(at + (0, 58), 184)
    for turn, side in enumerate((-1, 1)):
        painter.chip(at + (138 * side, 36) + _hop(acted, 2 + turn), 58)
        arrow = shapes.arrowhead(painter.pixels(36), _INK)
        painter.put(arrow, at + (126 * side, 92), angle=90 + 90 * side)


def _one_chip(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    for turn, guest in enumerate(props.guests):
        place = at + (118 * (turn - (len(props.guests) - 1) / 2), 0)
        painter.avatar(guest, place - (0, 56), 108, Mood.CHEERING)
        depth.shadow(painter, place + (0, 100), 120)
        painter.chip(place + (0, 70) + _hop(acted, turn), 96)


def _surprises(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    depth.shadow(painter, at + (0, 112), 240)
    painter.picture("art/surprises/present", at + (0, 20) + _hop(acted, 0), 210)
    for turn, way in enumerate(((-140, -20), (-104, -104), (104, -104), (140, -20))):
        painter.chip(at + way + _hop(acted, 1 + turn), 58)


def _triples(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    _dice(painter, at - (0, 70), props.die, props.die.sides_showing(Face.RIGHT) * 3, acted)
    painter.avatar(props.guests[0], at + (-122, 76) + _hop(acted, 4), 108, Mood.CHEERING)
    painter.put(shapes.arrowhead(painter.pixels(46), _INK), at + (-36, 80), angle=180)
    painter.small_pot(at + (92, 68), 164)


def _final_roll(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    _dice(painter, at - (0, 76), props.die, props.die.sides_showing(Face.DOT)[:1] * 2, acted)
    painter.picture("art/trophy", at + (0, 66) + _hop(acted, 3), 150)


def _twists(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    for turn, side in enumerate((-1, 1, 0)):
        place = at + (110 * side, 16 * abs(side)) + _hop(acted, turn)
        painter.picture("art/card-back", place, 146, angle=16 * side)


def _cheering(painter: Painter, at: Vector2, props: Props, acted: float) -> None:
    for turn, side in enumerate((-1, 1)):
        place = at + (128 * side, 44) + _hop(acted, turn)
        painter.avatar(props.guests[turn], place, 150, Mood.CHEERING)
    painter.picture("art/star", at - (0, 62) + _hop(acted, 3), 140)


# They go by the name of the twist or the rule, which is empty for the host's own rules.
PICTURES = {
    "": CardPicture("#1f7a4d", _same_again),
    "surprises": CardPicture("#b3285e", _surprises),
    "wild": CardPicture("#6a3bb0", _wild),
    "quick": CardPicture("#c85f12", _quick),
    "one_chip": CardPicture("#1767b5", _one_chip),
    "triples": CardPicture("#0f7b80", _triples),
    "final_roll": CardPicture("#a52a2a", _final_roll),
    "twists": CardPicture("#1f7a4d", _twists),
    "cheering": CardPicture("#3b3f9e", _cheering),
}
