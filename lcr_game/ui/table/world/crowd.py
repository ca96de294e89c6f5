"""Seats more than can all be named. A crowd drops detail, not size."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.ui.table.world import packing, places
from lcr_game.ui.table.world.packing import Place
from lcr_game.ui.table.world.seats import Seating
from lcr_game.ui.table.world.wishes import (
    LARGE_CHIPS,
    NAME_WIDTHS,
    Detail,
    Wish,
    chips_for,
    seated,
    wish_of,
)
from lcr_game.ui.theatre.camera import RAISED

_NAMED = [Detail(height, 32, 40) for height in (150, 124, 100)]
_COUNTED = [Detail(height, 0, badge) for height, badge in ((104, 40), (88, 40), (72, 34), (58, 30))]
_TOKENS = [Detail(height) for height in (64, 52, 42, 34, 26, 20)]
_CROWD_ROLLER, _CROWD_NEIGHBOUR = Detail(176, 36, 56), _NAMED[1]
# For those with chips and those without, from roomy to tight.
_CROWD_DETAILS = [
    *((named, token) for named in _NAMED for token in _TOKENS[:2]),
    *((_NAMED[2], token) for token in _TOKENS[2:5]),
    *zip(_COUNTED, (_TOKENS[0], _TOKENS[0], _TOKENS[1], _TOKENS[2]), strict=True),
    (_COUNTED[3], _TOKENS[4]),
    *pairwise(_TOKENS[1:]),
]
_LONGER_THAN_THE_RIM = 3500
_LARGE_ROLLER, _LARGE_NEIGHBOUR = Detail(128, 56, 70), Detail(80, 44, 56)
_LARGE_DETAILS = [
    *((Detail(height, size, size + 12), _TOKENS[2]) for height, size in ((112, 56), (80, 44))),
    (_LARGE_NEIGHBOUR, _TOKENS[4]),
    *((Detail(height, 0, badge), _TOKENS[3]) for height, badge in ((88, 76), (64, 64), (52, 56))),
    *((Detail(height, 0, badge), _TOKENS[4]) for height, badge in ((44, 50), (40, 44), (36, 38))),
]


def seat_a_crowd(
    guests: tuple[Guest, ...],
    roller: int | None,
    holds: tuple[bool, ...],
    is_large: bool,
    reserved: Sequence[FRect],
) -> Seating:
    """The roller and both neighbours are named. The rest get what detail there is room for."""
    count, anchor = len(guests), roller or 0
    near = {(anchor + 1) % count, (anchor - 1) % count} if roller is not None else set()
    usual = (_CROWD_ROLLER, _CROWD_NEIGHBOUR, _CROWD_DETAILS)
    large = (_LARGE_ROLLER, _LARGE_NEIGHBOUR, [*_LARGE_DETAILS, *_CROWD_DETAILS[-4:]])
    tries = [(large if is_large else usual, NAME_WIDTHS[1]), (usual, NAME_WIDTHS[-1])]
    for (lit, neighbour, levels), widths in tries:
        for holding, waiting in levels:
            details = [holding if has_chips else waiting for has_chips in holds]
            for index in near:
                details[index] = max(
                    details[index], neighbour, key=lambda d: (d.name_size, d.height)
                )
            if roller is not None:
                details[roller] = lit._replace(height=max(lit.height, holding.height * 4 // 3))
            if sum(140 if d.name_size else 0.45 * d.height for d in details) > _LONGER_THAN_THE_RIM:
                continue
            wishes = [
                wish_of(*pair, widths, is_large) for pair in zip(guests, details, strict=True)
            ]
            if placed := _in_one_row_or_two(wishes, reserved, anchor):
                middle = None if reserved is places.RESERVED_IN_SET_UP else places.AMONG_MANY
                return seated(
                    RAISED, middle, wishes, placed, LARGE_CHIPS if is_large else chips_for(count)
                )
    raise ValueError("A hundred tokens always fit.")


def _in_one_row_or_two(
    wishes: list[Wish], reserved: Sequence[FRect], anchor: int
) -> list[Place] | None:
    """In two, every other unnamed seat steps forward, so that their order can still be followed."""
    row = max((w.detail.height + w.badge_drop + 5 for w in wishes if not w.name), default=0)
    for inset in (0, row):
        shapes = [wish.shape(1, inset * (index % 2)) for index, wish in enumerate(wishes)]
        if placed := packing.pack(RAISED, shapes, reserved, anchor):
            return placed
    return None
