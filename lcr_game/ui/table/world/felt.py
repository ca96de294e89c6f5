"""Fits the dice to the table as it is seated: what they can hit, and the row that they end in."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from lcr_game.engine import Face
from lcr_game.ui.table.world.pitch import Obstacle, Pitch
from lcr_game.ui.table.world.seats import Seating
from lcr_game.ui.theatre.camera import FELT_RADIUS

ROW_PITCH = 266
_SEATS_TO_THE_LEFT = {Face.LEFT: 1, Face.RIGHT: -1}
_IN_THE_ROW = (Face.LEFT, Face.CENTER, Face.DOT, Face.WILD, Face.RIGHT)


def hand_of(seating: Seating, seat: int) -> Vector2:
    """On the felt in front of a seat."""
    placed = seating.seats[seat]
    is_near = placed.foot.y > seating.camera.y + 100
    if seating.middle.marks:  # They stand on the felt, and throw toward the room.
        return seating.camera.pick(placed.foot + (60, 110))
    return seating.camera.pick(placed.eyes if is_near else placed.foot).clamp_magnitude(
        FELT_RADIUS - 110
    )


def pitch_of(seating: Seating, chips: Sequence[int], has_present: bool = False) -> Pitch:
    camera, bowl = seating.camera, seating.middle.bowl_radius
    found = [Obstacle(seating.pot, bowl, 0.58 * bowl)]
    if has_present and (box := seating.present):
        found.append(Obstacle(camera.pick((box.centerx, box.bottom - 20)), 0.45 * box.w, box.h))
    for mark in seating.middle.marks:  # A die on the felt behind a figure would cover them.
        depth = 0.5 * mark.height / (camera.squash * camera.zoom)
        found.append(Obstacle(camera.pick(mark.foot) + (0, 0.9 * depth), depth, 70))
    for seat, held in zip(seating.seats, chips, strict=True):
        if seat.stack and held:
            radius = seating.chip_width * min(3, len(seating.piles(held))) / 2
            found.append(Obstacle(camera.pick(seat.stack), radius, 70))
    return Pitch(tuple(found))


def row_order(seating: Seating, roller: int, faces: Sequence[Face]) -> list[int]:
    """The dice from left to right, as the places that their chips go to are on the screen."""

    def across(die: int) -> tuple[float, int]:
        face, seats = faces[die], seating.seats
        to = seats[(roller + _SEATS_TO_THE_LEFT.get(face, 0)) % len(seats)].chips_at
        return seating.middle.pot[0] if face == Face.CENTER else to.x, _IN_THE_ROW.index(face)

    return sorted(range(len(faces)), key=across)


def arrow_twist(seating: Seating, roller: int, face: Face) -> int:
    """The quarter turns, in degrees, that point its arrow at whoever gets the chip."""
    way, seats, pick = _SEATS_TO_THE_LEFT.get(face, 0), seating.seats, seating.camera.pick
    to_them = pick(seats[(roller + way) % len(seats)].foot) - pick(seats[roller].foot)
    return 90 * (round(Vector2(-way, 0).angle_to(to_them) / 90 + 2) % 4 - 2) * abs(way)


def label_height(tray: FRect) -> int:
    return max(52, round(0.27 * tray.h))


def row_edge(tray: FRect) -> int:
    return int((tray.h - label_height(tray)) / 1.3)


def row_slot(tray: FRect, place: int, dice: int) -> Vector2:
    """The middle of a die."""
    across = ROW_PITCH * (place - (dice - 1) / 2)
    return Vector2(tray.centerx + across, tray.y + (tray.h - label_height(tray)) / 2)
