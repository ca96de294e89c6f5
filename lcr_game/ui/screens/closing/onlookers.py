"""What every part of the ceremony shares: the guests in their seats, and the line below them."""

import math
from collections.abc import Iterable, Mapping, Sequence

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.theatre.actor import Chair, Furniture, Spot
from lcr_game.ui.theatre.parts import OFF_STAGE, GuestPart

BETWEEN_THE_WINGS = 1030
_REASON, _REASON_BOX = TextStyle(52, 68), box_at((MIDDLE_X, 958), 1020, 120)
_WING_WIDTH, _WING_DEPTH, _FRONT = 380, 270, 860
MOST_IN_THE_WINGS = 50


def seated(spots: Mapping[Guest, Spot], everyone: Iterable[Guest]) -> dict[Guest, GuestPart]:
    """They applaud from their chairs. Whoever has no spot waits off stage."""
    parts = {
        guest: GuestPart(
            guest,
            spot,
            Mood.APPLAUDING,
            seat=Chair(Furniture.CHAIR, spot),
            gaze=(1 if spot.x < MIDDLE_X else -1, -1),
        )
        for guest, spot in spots.items()
    }
    return parts | {guest: GuestPart(guest, OFF_STAGE) for guest in everyone if guest not in parts}


def wings(guests: Sequence[Guest]) -> dict[Guest, Spot]:
    """Either side of the middle, from back to front."""
    each = math.ceil(len(guests) / 2)
    across = 2 if each <= 4 else 3 if each <= 9 else 4 if each <= 16 else 5
    pitch = _WING_WIDTH / (across + 0.3)
    rise = min(pitch * 1.4, _WING_DEPTH / max(1, math.ceil(each / across) - 1))
    spots = {}
    for index, guest in enumerate(guests):
        row, column = divmod(index // 2, across)
        out = BETWEEN_THE_WINGS / 2 + pitch * (column + 0.5 + 0.3 * (row % 2))
        x = MIDDLE_X + out * (1 if index % 2 else -1)
        spots[guest] = Spot(x, _FRONT - row * rise, round(pitch * 1.12))
    return dict(reversed(spots.items()))


def draw_reason(painter: Painter, words: str, opacity: float = 1) -> None:
    """It says what earned an honour. Its plate keeps it clear of the confetti."""
    if words and opacity:
        painter.reuse(_draw_reason, words, opacity)


def _draw_reason(painter: Painter, words: str, opacity: float) -> None:
    block, colours = painter.fit(words, _REASON, *_REASON_BOX.size), painter.colours
    plate = box_at(_REASON_BOX.center, block.width + 56, block.height + 16)
    painter.card(plate, colours.panel, 28, colours.edge, 3, opacity)
    painter.block(block, plate, opacity=opacity)
