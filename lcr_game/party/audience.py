"""Keeps a move from the room until it has been acted out."""

from collections.abc import Callable
from types import MappingProxyType

from lcr_game.engine import State
from lcr_game.party.games.played import Move
from lcr_game.party.host import Host
from lcr_game.party.shown import Shown


class Audience:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._kept_back: tuple[Shown, State] | None = None  # the view before, the state after
        self._published: tuple[object, Shown] | None = None

    @property
    def knows(self) -> Shown:
        host, party = self._host, self._host.party
        moment = (party.revision, id(party.settings), host.hurry)
        if self._published is None or self._published[0] != moment:
            self._published = (moment, self._view())
        return self._published[1]

    def keep_back(self, decide: Callable[[], Move]) -> Move:
        """Have the Host make a move, and hide it until `catch_up` or the Host's next move."""
        before, move = self.knows, decide()
        self._kept_back, self._published = (before, move.after), None
        return move

    def catch_up(self) -> None:
        if self._kept_back:
            self._kept_back = self._published = None

    def _view(self) -> Shown:
        host, book = self._host, self._host.guests
        guests = MappingProxyType({who: book[who] for who in (*host.evening.guests, *book.seats)})
        now = (host.settings, guests, book.seats)
        if self._kept_back and self._kept_back[1] is host.position:
            before = self._kept_back[0]
            return Shown(*now, before.evening, before.position, host.hurry, True)
        return Shown(*now, host.evening.so_far(), host.position, host.hurry)
