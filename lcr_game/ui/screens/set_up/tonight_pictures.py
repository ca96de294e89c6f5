"""The pictures on Tonight's cards. Each fills the room that it is given."""

from pygame import FRect, Vector2

from lcr_game.engine import Face, Rules
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter

_MOST_STARS = 4
_HEART, _TELEVISION, _ON_AIR = "#e0405e", "#3a2a22", "#1f7a4d"
_LETTERS = (Face.LEFT, Face.CENTER, Face.RIGHT)


def _in_a_row(room: FRect, count: int, pitch: float) -> list[Vector2]:
    pitch = min(pitch, (room.w - room.h) / max(1, count - 1))
    return [
        Vector2(room.centerx + pitch * (n - (count - 1) / 2), room.centery) for n in range(count)
    ]


def faces(painter: Painter, pictures: str, room: FRect) -> None:
    """`pictures` names some characters, with spaces between."""
    names = pictures.split()
    for name, at in zip(names, _in_a_row(room, len(names), 0.86 * room.h), strict=True):
        painter.avatar(Guest("", "", name), at, room.h, Mood.PLEASED)


def dice(painter: Painter, rules: Rules, has_arrows: bool, room: FRect) -> None:
    die = Die.for_rules(rules, has_arrows)
    for turn, at in enumerate(_in_a_row(room, len(_LETTERS), room.h)):
        side = die.sides_showing(_LETTERS[turn])[0]
        painter.die(die, side, at, round(0.68 * room.h), 8 * (1 - turn))


def television(painter: Painter, rules: Rules, has_arrows: bool, room: FRect) -> None:
    screen = FRect(room.centerx - 1.1 * room.h, room.y, 2.2 * room.h, room.h - 8)
    painter.card(FRect(room.centerx - 36, room.bottom - 12, 72, 12), _TELEVISION, 5)
    painter.card(screen, _ON_AIR, 12, _TELEVISION, 6)
    dice(painter, rules, has_arrows, screen.scale_by(0.9, 0.7))


def heart(painter: Painter, room: FRect) -> None:
    painter.icon("heart", room.center, room.h, _HEART)


def wide(painter: Painter, name: str, room: FRect) -> None:
    """An SVG that is twice as wide as it is high."""
    painter.picture(name, room.center, 2 * room.h)


def games(painter: Painter, count: int, room: FRect) -> None:
    """A star for each game but the last, which is for the crown."""
    *stars, crown = _in_a_row(room, min(count, _MOST_STARS + 1), 0.8 * room.h)
    for at in stars:
        painter.picture("art/star", at - (10, 0), 0.72 * room.h)
    painter.picture("art/crown", crown, room.h)
