"""Fits the dice to the table as it is seated: what they can hit, and the row that they end in."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from lcr_game.engine import Face
from lcr_game.ui.table.world.pitch import Obstacle, Pitch
from lcr_game.ui.table.world.seats import Seating
from lcr_game.ui.theatre.camera import FELT_RADIUS

LABEL_HEIGHT = 52
ROW_PITCH = 266
_IN_THE_ROW = (Face.LEFT, Face.CENTER, Face.DOT, Face.WILD, Face.RIGHT)


def hand_of(seating: Seating, seat: int) -> Vector2:
    """On the felt in front of a seat."""
    placed = seating.seats[seat]
    is_near = placed.foot.y > seating.camera.y + 100
    return seating.camera.pick(placed.eyes if is_near else placed.foot).clamp_magnitude(
        FELT_RADIUS - 110
    )


def pitch_of(seating: Seating, chips: Sequence[int], has_present: bool = False) -> Pitch:
    camera, bowl = seating.camera, seating.middle.bowl_radius
    found = [Obstacle(seating.pot, bowl, 0.58 * bowl)]
    if has_present and (box := seating.present):
        found.append(Obstacle(camera.pick((box.centerx, box.bottom - 20)), 0.45 * box.w, box.h))
    for seat, held in zip(seating.seats, chips, strict=True):
        if seat.stack and held:
            radius = seating.chip_width * min(3, len(seating.piles(held))) / 2
            found.append(Obstacle(camera.pick(seat.stack), radius, 70))
        elif seat.is_small and (foot := camera.pick(seat.foot)).length() < FELT_RADIUS:
            found.append(Obstacle(foot, 0.4 * seat.height, seat.height))  # a crowd's inner row
    return Pitch(tuple(found))


def row_order(faces: Sequence[Face]) -> list[int]:
    """The dice from left to right. Those alike lie together, and L and R on their own sides."""
    return sorted(range(len(faces)), key=lambda die: _IN_THE_ROW.index(faces[die]))


def row_edge(tray: FRect) -> int:
    return int((tray.h - LABEL_HEIGHT) / 1.3)


def row_slot(tray: FRect, place: int, dice: int) -> Vector2:
    """The middle of a die."""
    across = ROW_PITCH * (place - (dice - 1) / 2)
    return Vector2(tray.centerx + across, tray.y + (tray.h - LABEL_HEIGHT) / 2)
