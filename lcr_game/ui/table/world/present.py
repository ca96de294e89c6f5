"""Finds the present a place beside the pot, at a table that is laid already."""

from dataclasses import replace
from functools import lru_cache

from pygame import FRect

from lcr_game.ui.table.world.seat_plans import is_cramped
from lcr_game.ui.table.world.seating import NAMED_SEATS
from lcr_game.ui.table.world.seats import Seating
from lcr_game.ui.table.world.stacks import place_stacks, stack_box


@lru_cache(maxsize=2 * NAMED_SEATS)
def with_a_present(seating: Seating) -> Seating:
    """Stacks give way to it if they can. If they can't, it is smaller."""
    figures = [box for place in seating.placed for box in place.boxes]
    *roomy, least = (box for box in seating.middle.beside_the_pot if box.collidelist(figures) < 0)
    stacks = sum(seat.stack is not None for seat in seating.seats)
    for box in roomy:
        laid = _giving_way(seating, box)
        if sum(seat.stack is not None for seat in laid.seats) == stacks:
            return laid
    return _giving_way(seating, least)


def _giving_way(seating: Seating, present: FRect) -> Seating:
    size = seating.stack_size
    stacks = {index: seat.stack for index, seat in enumerate(seating.seats) if seat.stack}
    if any(present.colliderect(stack_box(at, size)) for at in stacks.values()):
        taken = [present, *seating.middle.reserved]
        is_tight = is_cramped(seating.middle, len(seating.seats))
        stacks = place_stacks(
            seating.camera, seating.placed, size, taken, stacks, is_cramped=is_tight
        )
    seats = (replace(seat, stack=stacks.get(index)) for index, seat in enumerate(seating.seats))
    return replace(seating, seats=tuple(seats), present=present)
