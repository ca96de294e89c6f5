"""Fits a throw to the table as it is seated."""

import random
from collections.abc import Sequence

from pygame import FRect, Vector2

from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.seating import Seating
from lcr_game.ui.table.world.tumbling import DIE_RADIUS, Obstacle, Throw
from lcr_game.ui.theatre.camera import BOWL_HEIGHT, BOWL_RADIUS, DIE_EDGE, FELT_RADIUS, Camera

DIE_LIFT = 0.42 * DIE_EDGE  # from the ground under a die to its middle, as drawn
_ROOM_TO_SPARE = 6
_MOST_TRIES = 80


def die_box(camera: Camera, ground: Vector2) -> FRect:
    return box_at(camera.project(ground) - (0, DIE_LIFT), 1.2 * DIE_EDGE, 1.42 * DIE_EDGE)


def hand_of(seating: Seating, seat: int) -> Vector2:
    ground = seating.camera.pick(seating.seats[seat].foot)
    return ground.clamp_magnitude(FELT_RADIUS - 60)


def obstacles_on(seating: Seating, chips: Sequence[int]) -> list[Obstacle]:
    found = [Obstacle(Vector2(), BOWL_RADIUS, BOWL_HEIGHT)]
    for seat, held in zip(seating.seats, chips, strict=True):
        if seat.stack and held:
            radius = seating.chip_width * len(seating.piles(held)) / 2
            found.append(Obstacle(seating.camera.pick(seat.stack), radius, 70))
        elif not seat.name and (foot := seating.camera.pick(seat.foot)).length() < FELT_RADIUS:
            found.append(Obstacle(foot, 0.4 * seat.height, seat.height))  # a crowd's inner row
    return found


def throw_from(
    seating: Seating,
    seat: int,
    chips: Sequence[int],
    sides: Sequence[int],
    source: random.Random,
    teeter: float = 0,
    arrows: Sequence[int] = (),
) -> Throw:
    """Sides among `arrows` land facing the roller, and so point the way that the chip sets off."""
    obstacles, hand = obstacles_on(seating, chips), hand_of(seating, seat)
    spots = _resting_spots(seating, obstacles, len(sides), hand, source)
    facing = 90 * round(Vector2(0, -1).angle_to(hand) / 90)
    return Throw(sides, hand, spots, obstacles, source, teeter, dict.fromkeys(arrows, facing))


def _resting_spots(
    seating: Seating, obstacles: list[Obstacle], dice: int, hand: Vector2, source: random.Random
) -> list[Vector2]:
    """In plain sight, from left to right, and mostly across the table from the hand."""
    camera, spots, taken = seating.camera, list[Vector2](), [*seating.taken, places.POT]
    near, far = places.LOBES if hand.x < 0 else places.LOBES[::-1]
    for attempt in range(_MOST_TRIES):
        lobe = (near if len(spots) == 2 or attempt > _MOST_TRIES / 2 else far).inflate(-90, 0)
        seen = (source.uniform(lobe.left, lobe.right), source.uniform(lobe.top, lobe.bottom + 110))
        spot = camera.pick(seen)
        discs = [*obstacles, *(Obstacle(other, DIE_RADIUS, 0) for other in spots)]
        clearances = [spot.distance_to(disc.at) - disc.radius for disc in discs]
        if min(*clearances, FELT_RADIUS - spot.length()) < DIE_RADIUS + _ROOM_TO_SPARE:
            continue
        if (box := die_box(camera, spot)).collidelist(taken) < 0:
            spots.append(spot)
            taken.append(box)
            if len(spots) == dice:
                return sorted(spots, key=lambda spot: spot.x)
    return [camera.pick(home) for home in sorted(source.sample(places.DICE_HOMES, dice))]
