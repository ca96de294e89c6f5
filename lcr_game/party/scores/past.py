"""The earlier evenings' recaps, which are read without holding a frame."""

from collections import Counter, deque
from collections.abc import Callable, Iterable

from lcr_game.base.chore import Steps
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import feats, parties
from lcr_game.party.scores.parties import PartyHistory
from lcr_game.party.scores.recap import Recap, recap_of


class Past:
    def __init__(self, load: Callable[[Callable[[Recap], None]], Steps[None]]) -> None:
        self.revision = 0  # It rises with every change.
        self._recaps: dict[int, Recap] = {}
        self._reopened: int | None = None
        self._parties: list[PartyHistory] | None = None
        self._unread: deque[Steps[object]] = deque([load(self._note_unless_known)])

    @property
    def is_known(self) -> bool:
        """Until all has been read, some evenings are missing from what it holds."""
        return not self._unread

    @property
    def evenings(self) -> list[Recap]:
        return [recap for recap in self._recaps.values() if recap.number != self._reopened]

    @property
    def parties(self) -> list[PartyHistory]:
        """The one that played last comes first."""
        if self._parties is None:
            self._parties = parties.sort_into_parties(self.evenings)
        return self._parties

    def party_of(self, guests: Iterable[Guest]) -> PartyHistory:
        return parties.party_of({each.id for each in guests if not each.ready_made}, self.parties)

    def wins_with(self, tonight: Evening) -> Counter[str] | None:
        """The wins of all time, or None until the past has been read."""
        if not self.is_known:
            return None
        wins = tonight.wins
        for row in (row for recap in self.evenings for row in recap.standings):
            if row.wins and not row.guest.ready_made:  # Their seat may have a name on it by now.
                wins[row.guest.id] += row.wins
        return wins

    def read_a_little(self) -> None:
        try:
            next(self._unread[0])
        except StopIteration:
            self._unread.popleft()

    def reading(self) -> Steps[None]:
        while not self.is_known:
            self.read_a_little()
            yield

    def add(self, evening: Evening) -> None:
        """It takes the place of any earlier recap of that evening."""
        if evening.number == self._reopened:
            self._reopened = None
        self._unread.appendleft(self._add(evening))

    def reopen(self, evening: Evening) -> None:
        self._reopened, self._parties = evening.number, None
        self.revision += 1

    def recall(self, games: list[PlayedGame]) -> None:
        """Count the feats of tonight's earlier games, ahead of whoever will want them."""
        if uncounted := [played for played in games if played.feats is None]:
            self._unread.append(feats.of_games(uncounted))

    def _add(self, evening: Evening) -> Steps[None]:
        self._note((yield from recap_of(evening)))

    def _note_unless_known(self, recap: Recap) -> None:
        """A file may have been read just before a payment was added to it."""
        if recap.number not in self._recaps:
            self._note(recap)

    def _note(self, recap: Recap) -> None:
        self._recaps[recap.number], self._parties = recap, None
        self.revision += 1
