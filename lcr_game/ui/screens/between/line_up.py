"""Who sits where in the throne room, before the latest game's stars and after them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from lcr_game.party.scores import ledger, news, stars
from lcr_game.party.shown import Shown
from lcr_game.ui.render import text
from lcr_game.ui.render.lettering import SMALLEST
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.theatre.actor import Furniture, Spot

_ROW_WIDTH, _USUAL_ROW, _LONGEST_ROW = 1728, 8, 10
WINGS = (226, 1694)  # across the stage, on either side of the thrones
_MOST_ON_THE_FLOOR = _LONGEST_ROW + len(WINGS)
_THRONE_PITCH = 290
_NARROWEST, _WIDEST = 148, 300  # the room for one chair


@dataclass(frozen=True)
class LineUpSeat:
    spot: Spot
    width: float  # that a name may take
    furniture: Furniture = Furniture.CHAIR


@dataclass(frozen=True)
class LineUp:
    before: dict[str, LineUpSeat]
    after: dict[str, LineUpSeat]
    thrones_before: list[str]
    thrones: list[str]
    others: list[str]  # of a crowd, those for whom there is no room
    has_stars: bool  # an evening from before stars counts wins
    scores: Counter[str]  # after the game
    for_places: dict[str, int]
    for_picks: list[str]
    balances: dict[str, int]  # empty where nobody pays


def line_up(shown: Shown) -> LineUp:
    evening, seats, is_won = shown.evening, shown.seats, shown.played.result is not None
    has_stars = ledger.has_stars(evening)
    for_places, for_picks = stars.for_places(shown.played), stars.for_picks(shown.played)
    earlier = ledger.standings(news.before_latest(evening)) if is_won else shown.standings
    thrones, thrones_before = shown.thrones, ledger.thrones(evening, seats, before=int(is_won))

    def in_order(table: Sequence[ledger.Standing]) -> list[str]:
        """Those who have nothing yet keep their seating order, so that nobody is last."""
        ranked = [row.guest.id for row in table if row.stars or row.wins]
        return [who for who in dict.fromkeys([*ranked, *seats]) if who in seats]

    order, order_before = in_order(shown.standings), in_order(earlier)
    wanted = dict.fromkeys([*thrones, *thrones_before, *for_places, *for_picks, *order])
    cast = [who for who in wanted if who in seats]
    if len(cast) > len(thrones) + _MOST_ON_THE_FLOOR:
        cast = cast[: len(thrones) + _USUAL_ROW]
    balances = {row.guest.id: row.net for row in shown.standings if evening.currency}

    def placed(throned: list[str], order: list[str]) -> dict[str, LineUpSeat]:
        floor = [who for who in order if who in cast and who not in throned]
        names = [shown.guests[who].name for who in floor]
        high, low = _seats(len(thrones), names, has_balances=bool(balances))
        return dict(zip(throned, high, strict=False)) | dict(zip(floor, low, strict=True))

    after = placed(thrones, order)
    if thrones_before or len(seats) <= _MOST_ON_THE_FLOOR:
        before = placed(thrones_before, order_before)
    else:  # the floor can't hold everyone, so the first thrones come up under their owners
        before = {who: LineUpSeat(at.spot, at.width) for who, at in after.items()}
    return LineUp(
        before,
        after,
        thrones_before,
        thrones,
        [who for who in order if who not in cast],
        has_stars,
        Counter({row.guest.id: row.stars if has_stars else row.wins for row in shown.standings}),
        {who: count for who, count in for_places.items() if who in cast},
        for_picks,
        balances,
    )


def _seats(
    thrones: int, names: list[str], *, has_balances: bool
) -> tuple[list[LineUpSeat], list[LineUpSeat]]:
    """The thrones, and a chair for each of `names`."""
    chairs = len(names)
    if thrones == 1:  # a small party sits in one row, and larger
        left, pitch = chairs // 2, 320
        x = MIDDLE_X + pitch * (left - chairs / 2)
        steps = [*range(-1, -left - 1, -1), *range(1, chairs - left + 1)]
        return [LineUpSeat(Spot(x, 620, 360), 400, Furniture.THRONE)], [
            LineUpSeat(Spot(x + pitch * step + (90 if step > 0 else -90), 690, 250), pitch)
            for step in steps
        ]
    throne_foot, throne, foot, height = (
        (424, 220, 732, 140) if has_balances else (448, 240, 772, 170)
    )
    in_row = chairs if chairs <= _USUAL_ROW else max(chairs - len(WINGS), _USUAL_ROW - 1)
    widths = _shared_out(names[:in_row])
    left_end = MIDDLE_X - sum(widths) / 2
    high = [
        LineUpSeat(Spot(x, throne_foot, throne), _THRONE_PITCH, Furniture.THRONE)
        for x in _across(thrones, _THRONE_PITCH)
    ]
    low = [
        LineUpSeat(Spot(left_end + right - width / 2, foot, height), width)
        for width, right in zip(widths, accumulate(widths), strict=True)
    ]
    wings = [LineUpSeat(Spot(x, throne_foot, height), 250) for x in WINGS]
    return high, low + wings[: chairs - in_row]


def _shared_out(names: list[str]) -> list[float]:
    """Equal widths, but for a long name, which borrows from the short ones."""
    longest = (max(text.width(word, SMALLEST) for word in name.split() or [""]) for name in names)
    needs = [min(_WIDEST, width + 26) for width in longest]
    for level in range(_WIDEST, _NARROWEST, -2):
        if sum(widths := [max(level, need) for need in needs]) <= _ROW_WIDTH:
            return widths
    return [_ROW_WIDTH / len(names)] * len(names)


def _across(count: int, pitch: float) -> list[float]:
    return [MIDDLE_X + pitch * (index - (count - 1) / 2) for index in range(count)]
