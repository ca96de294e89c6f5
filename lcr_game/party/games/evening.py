"""An evening, as its records add up. Playing and loading both go through `apply`."""

import copy
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from datetime import date

from lcr_game.base import names
from lcr_game.base.language import _
from lcr_game.party.games import records as rec
from lcr_game.party.games.bracket import Bracket
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest, GuestBook

IDLE_SECONDS = 6 * 60 * 60
REOPENING_SECONDS = 24 * 60 * 60
LONGEST_NAME = 40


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
        self.bracket: Bracket | None = None  # until a game that is no part of it
        self.began = self.last_active = 0.0
        self.number = 0  # That of its file, once it has one.
        self.named: rec.Named | None = None
        self.ended = False
        self.cleared: rec.Cleared | None = None
        self.arranged: rec.Arranged | None = None  # Version 1 recorded none.
        self.plan: rec.Planned | None = None
        self.payers: Mapping[str, str] = {}
        self.taken_back: tuple[rec.Paid, ...] = ()
        self.taught: frozenset[str] = frozenset()
        self.heard: Mapping[str, int] = {}  # by mark: how many games had begun when it last was
        self.is_settled = self.was_reminded = False
        # Each payment is kept with the count of games, and of the latest one's moves, before it.
        self._payments: tuple[tuple[rec.Paid, tuple[int, int]], ...] = ()
        self._is_finished = False
        self._guest_ids: dict[str, None] = {}  # a set that keeps its order

    @property
    def guests(self) -> Mapping[str, Guest]:
        """Those who have played, in the order in which they first did."""
        return _Attendance(self._guest_ids, self.book)

    @property
    def has_begun(self) -> bool:
        return bool(self.games or self.bracket)

    @property
    def under_way(self) -> bool:
        return bool(self.games) and not (self.games[-1].result or self.games[-1].is_closed)

    @property
    def is_between_heats(self) -> bool:
        return self.bracket is not None and not (
            self.bracket.is_over or self.under_way or self._is_finished
        )

    @property
    def is_unfinished(self) -> bool:
        return self.under_way or self.is_between_heats

    @property
    def day(self) -> date:
        """That of its first game, however much later it was ended."""
        return date.fromtimestamp(self.began)

    @property
    def name(self) -> str:
        """It is empty unless the host gave one. It is tidied here, since a file can be edited."""
        return names.tidy(self.named.name[:LONGEST_NAME]) if self.named else ""

    @property
    def won_games(self) -> list[tuple[rec.Won, PlayedGame]]:
        """A heat is not one, and nor is the play-off that version 1.2 had for a grand final."""
        return [(game.result, game) for game in self.games if game.result and game.counts]

    @property
    def grand_final(self) -> PlayedGame | None:
        """Once it is won, and unless play has gone on since."""
        last = self.games[-1] if self.games else None
        return last if last and last.start.is_grand_final and last.result else None

    @property
    def play_off(self) -> PlayedGame | None:
        """A grand final that version 1.2 began. Its places come before the ranking."""
        return final if (final := self.grand_final) and final.is_a_play_off else None

    @property
    def is_finished(self) -> bool:
        """Only the closing ceremony is left."""
        return self._is_finished or self.grand_final is not None

    @property
    def currency(self) -> Stakes:
        """The stakes of the first game won or paid for. Their kind and sign hold all evening."""
        if paid := [game.start.stakes for _result, game in self.won_games if game.start.stakes]:
            return replace(paid[0], treat=paid[-1].treat)
        return self.latest_tab if self._payments else Stakes()

    @property
    def latest_tab(self) -> Stakes:
        """A leaver can pay these stakes before any game has been won."""
        stakes = (game.start.stakes for game in reversed(self.games))
        return next((each for each in stakes if each.is_on_a_tab), Stakes())

    @property
    def stakes_in_force(self) -> Stakes:
        """Those of the latest game, or of the heats."""
        if self.bracket:
            return self.bracket.stakes
        return self.games[-1].start.stakes if self.games else Stakes()

    @property
    def wins(self) -> Counter[str]:
        return Counter(result.winner for result, _game in self.won_games)

    @property
    def payments(self) -> list[rec.Paid]:
        """Those that have been marked as made, the earliest first."""
        return [payment for payment, _when in self._payments]

    @property
    def undo_keeps(self) -> int | None:
        """How many of the latest game's moves an undo would leave, if there can be one."""
        played = self.games[-1]
        has_just_left = played.moves and isinstance(played.moves[-1], rec.Left)
        keep = len(played.moves) - 1 if has_just_left else played.last_turn_begins
        if keep is None or played.is_closed:
            return None
        is_paid_since = any(when > (len(self.games), keep) for _payment, when in self._payments)
        return None if is_paid_since else keep

    def so_far(self) -> "Evening":
        """A copy that later records leave alone. Only the latest game can still change."""
        twin = copy.copy(self)
        twin._guest_ids = dict(self._guest_ids)
        twin.games = [*self.games[:-1], *(replace(g, moves=[*g.moves]) for g in self.games[-1:])]
        twin.bracket = self.bracket and self.bracket.with_games(self.games[-1:], twin.games[-1:])
        return twin

    def is_stale(self, now: float) -> bool:
        return self.has_begun and now - self.last_active >= IDLE_SECONDS

    def can_be_reopened(self, now: float) -> bool:
        is_recent = bool(self.won_games) and now - self.last_active < REOPENING_SECONDS
        return not self.ended and (self.is_unfinished or is_recent)

    def apply(self, record: rec.Record, at: float) -> None:
        """Raises, changing nothing, if the record can't follow the ones before it."""
        if isinstance(record, rec.Note):
            self._note(record)
            return
        if not self.has_begun:
            self.began = at
        match record:
            case rec.Started():
                game = PlayedGame(record)
                game.opening()
                self.games.append(game)
                self._admit(*record.guests)
                self.bracket = self.bracket if record.heat or record.is_final else None
                if self.bracket:
                    self.bracket.begin(game)
            case rec.Dealt(tables):
                self.bracket = Bracket(record)
                self._admit(*(guest for table in tables for guest in table))
                if self.games:
                    self.games[-1].is_closed = True
            case rec.Entered(guest, heat) if self.bracket:
                self.bracket.enter(guest.id, heat)
                self._admit(guest)
            case rec.Withdrew(player) if self.bracket:
                self.bracket.withdraw(player)
                if self.games and player in self.games[-1].places:
                    self.games[-1].is_closed = True
            case rec.Rolled() | rec.Took() | rec.Drew():
                self.games[-1].add(record)
            case rec.Left(player):
                self.games[-1].add(record)
                if self.bracket:
                    self.bracket.withdraw(player)
            case rec.Backed(picks):
                self.games[-1].back(picks)
            case rec.Joined(guest):
                self.games[-1].add(record)
                self._admit(guest)
            case rec.Undone(keep):
                for move in self.games[-1].moves[keep:]:
                    if self.bracket and isinstance(move, rec.Left):
                        self.bracket.take_back(move.player)
                self.games[-1].rewind(keep)
            case rec.Won(number, winner, put_up):
                if (
                    number != self.games[-1].start.number
                    or not {winner, *record.places} <= put_up.keys()
                ):
                    raise ValueError("This is the result of another game.")
                self.games[-1].result = record
                for stranger in put_up.keys() - self.guests.keys():  # their joining was lost
                    name = _("Guest {number}").format(number=len(self.guests) + 1)
                    self._admit(Guest(stranger, name))
            case rec.Finished():
                self._is_finished = True
                for game in self.games[-1:]:
                    game.is_closed = True
            case rec.Ended(is_settled):
                self.ended, self.is_settled = True, is_settled
                self._keep_names()
        if not self.ended:
            self.cleared, self.was_reminded = None, False
        self._is_finished &= not isinstance(record, rec.Started | rec.Dealt)
        self.last_active = at

    def _note(self, note: rec.Note) -> None:
        match note:
            case rec.Changed(guest):
                self._admit(guest)
            case rec.Paid(payer, payee, amount):
                if amount <= 0 or not {payer, payee} <= self.guests.keys():
                    raise ValueError("This is no payment between the evening's guests.")
                self._payments += ((note, (len(self.games), len(self.games[-1].moves))),)
            case rec.Unpaid(payment):
                latest = max(n for n, made in enumerate(self.payments) if made == payment)
                self._payments = self._payments[:latest] + self._payments[latest + 1 :]
                self.taken_back += (payment,)
            case rec.Households(payers):  # A merge can make one guest of the two.
                self.payers = {who: payer for who, payer in payers.items() if who != payer}
            case rec.Named():
                self.named = note
            case rec.Reminded():
                self.was_reminded = True
            case rec.Taught(topic):
                self.taught |= {topic}
            case rec.Heard(mark):
                self.heard = {**self.heard, mark: len(self.games)}
            case rec.Arranged():
                self.arranged = note
            case rec.Planned():
                self.plan = note
            case rec.Cleared():
                self.cleared = note
                self._keep_names()

    def _keep_names(self) -> None:
        """With a book of its own, later changes to its guests don't rewrite its history."""
        self.book = GuestBook(self.guests.values())

    def _admit(self, *guests: Guest) -> None:
        for guest in guests:
            self._guest_ids[guest.id] = None
            self.book.remember(guest)
