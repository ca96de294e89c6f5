"""An evening, as its records add up. Playing and loading both go through `apply`."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from lcr_game.base.language import _
from lcr_game.engine import Game, GameError, events
from lcr_game.engine.history import moments
from lcr_game.party import records as rec
from lcr_game.party.guests import Guest, GuestBook
from lcr_game.party.stakes import Stakes

IDLE_SECONDS = 6 * 60 * 60

Feats: TypeAlias = defaultdict[str, Counter[str]]  # by feat, then by player


@lru_cache(maxsize=2048)
def _shared(move: rec.MoveRecord) -> rec.MoveRecord:
    """One object for equal moves, so that a long evening costs a pointer a turn."""
    rec.command_of(move)  # refuses a face that no die has
    return move


@dataclass(eq=False)
class PlayedGame:
    start: rec.Started
    moves: list[rec.MoveRecord] = field(default_factory=list)
    result: rec.Won | None = None
    # On-screen dice that were undone, each as (face, pips or 0). They are rolled again first.
    owed_dice: list[tuple[str, int]] = field(default_factory=list)
    feats: Feats | None = None  # once they have been counted

    def opening(self) -> Game:
        players = (guest.id for guest in self.start.guests)
        return Game(players, self.start.rules, first=self.start.first)

    def replayed(self) -> Game:
        """The game as far as its moves are legal."""
        game = self.opening()
        try:
            for move in self.moves:
                game.send(rec.command_of(move))
        except GameError:
            pass
        return game

    @property
    def last_turn_begins(self) -> int | None:
        """The index of the last roll, unless seats have changed since."""
        for index in reversed(range(len(self.moves))):
            if not isinstance(self.moves[index], rec.Took):
                return index if isinstance(self.moves[index], rec.Rolled) else None
        return None

    def add(self, move: rec.MoveRecord) -> None:
        self.moves.append(_shared(move))
        self.feats = None
        if isinstance(move, rec.Rolled) and not move.real:
            del self.owed_dice[: len(move.faces)]

    def rewind(self, keep: int) -> None:
        self.owed_dice[:0] = [
            die
            for move in self.moves[keep:]
            if isinstance(move, rec.Rolled) and not move.real
            for die in zip(move.faces, move.pips or (0, 0, 0), strict=False)
        ]
        del self.moves[keep:]
        self.result = self.feats = None


class _Attendance(Mapping[str, Guest]):
    """Some of the guests in a book, as the book has them now."""

    def __init__(self, ids: Collection[str], book: GuestBook) -> None:
        self._ids = ids
        self._book = book

    def __getitem__(self, guest_id: str) -> Guest:
        if guest_id not in self._ids:
            raise KeyError(guest_id)
        return self._book[guest_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


class Evening:
    """It knows guests by id, and looks them up in `book`. With none, its records fill a new one."""

    def __init__(self, book: GuestBook | None = None) -> None:
        self.book = book or GuestBook()
        self.games: list[PlayedGame] = []
        self.last_active = 0.0
        self.ended = False
        self._guest_ids: dict[str, None] = {}  # a set that keeps its order

    @property
    def guests(self) -> Mapping[str, Guest]:
        """Those who have played, in the order in which they first did."""
        return _Attendance(self._guest_ids, self.book)

    @property
    def won_games(self) -> list[tuple[rec.Won, Stakes]]:
        return [(game.result, game.start.stakes) for game in self.games if game.result]

    @property
    def currency(self) -> Stakes:
        """The stakes of the first game won for any. Their kind and sign hold all evening."""
        return next((stakes for _result, stakes in self.won_games if stakes), Stakes())

    @property
    def wins(self) -> Counter[str]:
        return Counter(result.winner for result, _stakes in self.won_games)

    def is_stale(self, now: float) -> bool:
        return bool(self.games) and now - self.last_active >= IDLE_SECONDS

    def apply(self, record: rec.Record, at: float) -> None:
        """Raises, changing nothing, if the record can't follow the ones before it."""
        match record:
            case rec.Started():
                game = PlayedGame(record)
                game.opening()
                self.games.append(game)
                self._admit(*record.guests)
            case rec.Rolled() | rec.Took() | rec.Left():
                self.games[-1].add(record)
            case rec.Joined(guest):
                self.games[-1].add(record)
                self._admit(guest)
            case rec.Undone(keep):
                self.games[-1].rewind(keep)
            case rec.Won(number, winner, put_up):
                if number != self.games[-1].start.number or winner not in put_up:
                    raise ValueError("This is the result of another game.")
                self.games[-1].result = record
                for stranger in put_up.keys() - self.guests.keys():  # their joining was lost
                    name = _("Guest {number}").format(number=len(self.guests) + 1)
                    self._admit(Guest(stranger, name))
            case rec.Changed(guest):
                self._admit(guest)
                return  # a new name is no sign that play has gone on
            case rec.Ended():
                self.ended = True
                self.book = GuestBook(self.guests.values())  # later names don't rewrite history
        self.last_active = at

    def _admit(self, *guests: Guest) -> None:
        for guest in guests:
            self._guest_ids[guest.id] = None
            self.book.remember(guest)


def chips_put_up(game: Game) -> dict[str, int]:
    """Every chip that each player has paid for, those who have left included."""
    put_up = Counter(dict(zip(game.start.players, game.start.chips, strict=True)))
    for _before, event, state in moments(game.start, game.events):
        if isinstance(event, events.PlayerJoined):
            put_up[event.player] += event.chips
        elif isinstance(event, events.PotCarriedOver):
            put_up.update(dict.fromkeys(state.players, event.chips_each))
    return dict(put_up)
