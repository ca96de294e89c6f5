"""The whole party on stage at once, however many they are."""

import math
from collections.abc import Sequence

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.beats import Beat, together
from lcr_game.ui.theatre.parts import OFF_STAGE, GuestPart

_WIDTH, _PITCH = 1700, 0.78  # The second is a share of their height.
_WAVE_SECONDS = 0.7
_MOST_IN_ONE_ROW, _MOST_IN_TWO_ROWS = 16, 24
_CROWDS_HEIGHT, _CROWDS_ROW = 82, 26  # So small a figure is one sprite, which a crowd can afford.


def _spots(guests: Sequence[Guest], front: float, tallest: float) -> dict[Guest, Spot]:
    """They are listed from back to front, and the first of `guests` stand at the front."""
    count = len(guests)
    rows = 1 + (count > _MOST_IN_ONE_ROW)
    if count > _MOST_IN_TWO_ROWS:
        rows, tallest = max(2, math.ceil(count / _CROWDS_ROW)), min(tallest, _CROWDS_HEIGHT)
    across = max(1, math.ceil(count / rows))
    height = round(min(tallest, _WIDTH / across / _PITCH))
    pitch = min(1.05 * height, _WIDTH / (across + 0.5 * (rows > 1)))
    spots = {}
    for row in reversed(range(rows)):
        standing = guests[row * across :][:across]
        stagger = ((row + across - len(standing)) % 2 - 0.5) / 2 * (rows > 1)
        for index, guest in enumerate(standing):
            x = MIDDLE_X + pitch * (index - (len(standing) - 1) / 2 + stagger)
            spots[guest] = Spot(round(x), round(front - 0.6 * height * row), height)
    return spots


def company(
    guests: Sequence[Guest], front: float, tallest: float, mood: Mood
) -> tuple[list[GuestPart], Beat]:
    """Their parts, and the beat in which they spring up into the picture, from left to right."""
    spots = _spots(guests, front, tallest)
    parts = [
        GuestPart(guest, spot._replace(y=OFF_STAGE.y + spot.height), mood)
        for guest, spot in spots.items()
    ]
    in_order = sorted(parts, key=lambda part: part.home.x)
    leaps = (part.leaps_to(spots[part.guest], 0.5) for part in in_order)
    return parts, together(*leaps, apart=_WAVE_SECONDS / max(1, len(parts)))
