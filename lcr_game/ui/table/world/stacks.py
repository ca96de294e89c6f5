"""Finds each seat's chips a place on the felt, where nothing hides them."""

from collections.abc import Mapping
from functools import cache

from pygame import FRect, Vector2

from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.packing import Place
from lcr_game.ui.table.world.tumbling import DIE_RADIUS
from lcr_game.ui.theatre.camera import FELT_RADIUS, Camera

BELOW_BASE = 22  # a stack's picture reaches this far below the middle of its base


def place_stacks(
    camera: Camera, seats: Mapping[int, Place], size: tuple[float, float], taken: list[FRect]
) -> dict[int, Vector2]:
    """The middle of each base. Their boxes are added to `taken`. The most hemmed in go first."""
    blocked, found = [*taken, *places.RESERVED], {}
    for index, place in sorted(seats.items(), key=lambda seat: -abs(seat[1].foot[0] - camera.x)):
        start = Vector2(place.foot) - (0, 0.3 * place.boxes[0].h)
        inward = Vector2(camera.x - start.x, 2 * (camera.y - start.y)).normalize()
        aside = inward.rotate(90)
        for ahead, across in _offsets():
            box = box_at(start + inward * ahead + aside * across, *size)
            if box.collidelist(blocked) < 0:
                base = Vector2(box.centerx, box.bottom - BELOW_BASE)
                if _is_on_free_felt(camera, base, size[0] / 2):
                    found[index] = base
                    blocked.append(box.inflate(4, 4))
                    taken.append(blocked[-1])
                    break
    return found


def _is_on_free_felt(camera: Camera, base: Vector2, radius: float) -> bool:
    ground = camera.pick(base)
    homes = (ground.distance_to(camera.pick(home)) for home in places.DICE_HOMES)
    return ground.length() < FELT_RADIUS - radius and min(homes) > DIE_RADIUS + radius + 4


@cache
def _offsets() -> list[tuple[int, int]]:
    """Nearest first, and straight ahead before to one side."""
    offsets = [(ahead, across) for ahead in range(0, 300, 8) for across in range(-240, 241, 12)]
    return sorted(offsets, key=lambda offset: offset[0] ** 2 + 2 * offset[1] ** 2)
