"""Who sits where in the throne room, before the latest game's stars and after them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lcr_game.party.scores import ledger, news, stars
from lcr_game.party.shown import Shown
from lcr_game.ui.render import text
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.screens.between.race_board import LEAST
from lcr_game.ui.theatre.actor import Furniture, Spot
from lcr_game.words.plan import is_a_match

_ROW_WIDTH, _BESIDE_THE_DAIS = 1728, 24
_THRONE_FOOT, _THRONE_HEIGHT, _THRONE_WIDTH, _LONE_THRONE_WIDTH = 702, 204, 270, 440
_CHAIR_FOOT, _CHAIR_HEIGHT, _NARROWEST, _WIDEST = 750, 180, 172, 300
_SMALL_PARTY = 4  # Its starless have chairs on the floor, or one of them would be left out.


@dataclass(frozen=True)
class LineUpSeat:
    spot: Spot
    width: float  # that a name may take
    furniture: Furniture = Furniture.CHAIR


@dataclass(frozen=True)
class LineUp:
    before: dict[str, LineUpSeat]
    after: dict[str, LineUpSeat]  # from left to right, the best first
    thrones_before: list[str]
    thrones: list[str]
    has_stars: bool  # A match counts wins, and so does an evening from before stars.
    scores: Counter[str]  # after the game
    for_places: dict[str, int]
    for_picks: list[str]


def line_up(shown: Shown) -> LineUp:
    evening, seats, is_won = shown.evening, shown.seats, shown.played.result is not None
    has_stars = ledger.has_stars(evening) and not is_a_match(shown)
    for_places, for_picks = stars.for_places(shown.played), stars.for_picks(shown.played)
    if not has_stars:
        for_places = dict.fromkeys(shown.played.places[:1], 1)
    earlier = ledger.standings(news.before_latest(evening)) if is_won else shown.standings
    thrones, thrones_before = shown.thrones, ledger.thrones(evening, seats, before=int(is_won))

    def scorers(table: Sequence[ledger.Standing]) -> list[str]:
        scored = (row.guest.id for row in table if row.stars or row.wins)
        return [who for who in scored if who in seats]

    order = [*dict.fromkeys([*thrones, *scorers(shown.standings)])]
    order += [who for who in seats if who not in order and len(seats) <= _SMALL_PARTY]
    words = (word for who in order[len(thrones) :] for word in shown.guests[who].name.split())
    size = LEAST.large if shown.settings.large_print else LEAST.usual
    widest = max((text.width(word, size) + 26 for word in words), default=0)
    row = _row(len(thrones), len(order) - len(thrones), min(_WIDEST, max(_NARROWEST, widest)))
    wanted = [who for who in dict.fromkeys([*thrones, *for_places, *order]) if who in order]
    cast = sorted(wanted[: len(row)], key=order.index)
    cast_before = [who for who in dict.fromkeys([*scorers(earlier), *cast]) if who in cast]
    return LineUp(
        dict(zip(cast_before, row, strict=True)),
        dict(zip(cast, row, strict=True)),
        thrones_before,
        thrones,
        has_stars,
        Counter({row.guest.id: row.stars if has_stars else row.wins for row in shown.standings}),
        {who: count for who, count in for_places.items() if who in cast},
        for_picks,
    )


def _row(thrones: int, chairs: int, narrowest: float) -> list[LineUpSeat]:
    """The thrones, and then as many of the chairs as there is room for."""
    pitch = _LONE_THRONE_WIDTH if thrones == 1 else _THRONE_WIDTH
    dais = thrones * pitch + _BESIDE_THE_DAIS * bool(chairs)
    chairs = min(chairs, int((_ROW_WIDTH - dais) / narrowest))
    width = min(_WIDEST, (_ROW_WIDTH - dais) / max(1, chairs))
    left = MIDDLE_X - (dais + chairs * width) / 2
    high = (Spot(left + pitch * (n + 0.5), _THRONE_FOOT, _THRONE_HEIGHT) for n in range(thrones))
    low = (Spot(left + dais + width * (n + 0.5), _CHAIR_FOOT, _CHAIR_HEIGHT) for n in range(chairs))
    return [
        *(LineUpSeat(spot, pitch, Furniture.THRONE) for spot in high),
        *(LineUpSeat(spot, width) for spot in low),
    ]
