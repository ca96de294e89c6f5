"""An evening boiled down to what later evenings need to know of it."""

from dataclasses import dataclass
from datetime import date

from lcr_game.base.chore import Steps
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import feats, ledger, tab
from lcr_game.party.scores.ledger import Standing


@dataclass(frozen=True, slots=True)
class Best:
    kind: str  # "pot", "comeback" or "length"
    score: int
    holder: str  # who came back, or who won that game


@dataclass(frozen=True, slots=True)
class Recap:
    number: int
    at: int  # when its first game began, in Unix seconds
    games: int
    standings: tuple[Standing, ...]
    currency: Stakes
    bests: tuple[Best, ...]
    seats: tuple[str, ...]  # everyone who played, in their order round the table
    arranged: rec.Arranged | None
    customs: rec.Customs | None
    is_unpaid: bool
    was_reminded: bool
    heard: str  # the marks of the announcer's lines, between spaces, which is quick to load
    name: str

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.at)

    @property
    def champions(self) -> list[Guest]:
        return [row.guest for row in self.standings if row.is_champion]

    @property
    def people(self) -> frozenset[str]:
        """Ready-made players are nobody in particular, so they belong to no party."""
        return frozenset(row.guest.id for row in self.standings if not row.guest.ready_made)

    @property
    def attendance(self) -> int:
        """Computer players don't make a party bigger."""
        return sum(not (row.guest.ready_made and row.guest.plays_itself) for row in self.standings)

    def guest(self, guest_id: str) -> Guest:
        return next(row.guest for row in self.standings if row.guest.id == guest_id)


def recap_of(evening: Evening) -> Steps[Recap]:
    """Records are counted over the same games as the awards, heats included."""
    bests: dict[str, Best] = {}
    for played in evening.games:
        done = yield from feats.of_game(played)
        claims = [Best("comeback", turns, who) for who, turns in done["wait"].items()]
        if result := played.result:
            claims.append(Best("pot", sum(result.put_up.values()), result.winner))
            claims.append(Best("length", done["rolls"].total(), result.winner))
        for claim in claims:
            if claim.score > (bests[claim.kind].score if claim.kind in bests else 0):
                bests[claim.kind] = claim
    return Recap(
        evening.number,
        int(evening.began),
        len(evening.games),
        tuple(ledger.standings(evening)),
        evening.currency,
        tuple(bests.values()),
        _seating_order(evening),
        evening.arranged or _as_last_played(evening),
        evening.cleared.customs if evening.cleared else _customs_of_version_1(evening),
        bool(tab.to_ask_for(evening)),
        evening.was_reminded,
        " ".join(evening.heard),
        evening.name,
    )


def _as_last_played(evening: Evening) -> rec.Arranged | None:
    for played in reversed(evening.games):
        if not played.is_a_play_off:
            start = played.start
            is_real = any(isinstance(move, rec.Rolled) and move.real for move in played.moves)
            heats = 0 if start.heat or start.is_final else None
            return rec.Arranged(start.usual_rules or start.rules, start.stakes, heats, is_real)
    return None


def _customs_of_version_1(evening: Evening) -> rec.Customs | None:
    played = _as_last_played(evening)
    return rec.Customs(played.rules) if played else None


def _seating_order(evening: Evening) -> tuple[str, ...]:
    """As the last whole table sat. Whoever had gone by then is beside their old neighbour."""
    tables = [list(evening.guests)]
    for played in evening.games:
        start = played.start
        if not (start.heat or start.is_final or played.is_a_play_off):
            tables.append([guest.id for guest in start.guests])
            for move in played.moves:
                if isinstance(move, rec.Joined):
                    tables.append([*tables[-1]])
                    tables[-1].insert(move.seat, move.guest.id)
                elif isinstance(move, rec.Left):
                    tables.append([who for who in tables[-1] if who != move.player])
    order: list[str] = []
    for table in reversed(tables):
        seat = 0
        for who in table:
            if who not in order:
                order.insert(seat, who)
            seat = order.index(who) + 1
    return tuple(order)
