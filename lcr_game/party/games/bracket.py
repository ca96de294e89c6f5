"""Heats and their final: who plays where, who goes through, and who pays."""

import copy
import math
from collections.abc import Sequence
from itertools import zip_longest

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games import records as rec
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.people.guests import Guest

FEWEST_HEATS = 2
_ROOMY_TABLE = 10


def heats_needed(guests: int, prizes: int) -> int:
    """As few as keep the tables roomy."""
    return max(FEWEST_HEATS, prizes, math.ceil(guests / _ROOMY_TABLE))


def table_sizes(guests: int, heats: int, prizes: int) -> list[int]:
    """With `heats` 0, there are as many as are needed."""
    heats = heats or heats_needed(guests, prizes)
    if heats < FEWEST_HEATS:
        raise Mistake(_("A final needs at least two heats."))
    if guests < heats * MIN_PLAYERS:
        too_few = _("{heats} heats need at least {least} players, not {guests}: a heat takes two.")
        raise Mistake(too_few.format(heats=heats, least=heats * MIN_PLAYERS, guests=guests))
    return [guests // heats + (heat < guests % heats) for heat in range(heats)]


def deal(guests: Sequence[Guest], heats: int, prizes: int) -> tuple[tuple[Guest, ...], ...]:
    """Neighbours stay together."""
    queue = iter(guests)
    return tuple(
        tuple(next(queue) for _ in range(size)) for size in table_sizes(len(guests), heats, prizes)
    )


class Bracket:
    def __init__(self, dealt: rec.Dealt) -> None:
        self.rules, self.stakes, self.gives_stars = dealt.rules, dealt.stakes, dealt.gives_stars
        self._tables = {
            heat: [guest.id for guest in table] for heat, table in enumerate(dealt.tables, 1)
        }
        self._gone: set[str] = set()
        self.heats: dict[int, PlayedGame] = {}  # those that have begun
        self.final: PlayedGame | None = None

    @property
    def numbers(self) -> list[int]:
        return list(self._tables)

    @property
    def open_heats(self) -> list[int]:
        """Those that have not begun."""
        return [] if self.final else [heat for heat in self._tables if heat not in self.heats]

    @property
    def heats_to_play(self) -> list[int]:
        """Someone who is left alone at a table goes through without a game."""
        return [heat for heat in self.open_heats if len(self.table(heat)) >= MIN_PLAYERS]

    @property
    def entered(self) -> list[str]:
        """Those who are still here."""
        return [guest for heat in self._tables for guest in self.table(heat)]

    @property
    def can_be_shuffled(self) -> bool:
        return not (self.heats or self.final)

    @property
    def is_over(self) -> bool:
        return self.final is not None and self.final.result is not None

    def table(self, heat: int) -> list[str]:
        """Those who are still here: in finishing order, once it is won."""
        order = self.heats[heat].places if heat in self.heats else []
        return [guest for guest in order or self._tables[heat] if guest not in self._gone]

    def heat_of(self, guest_id: str) -> int | None:
        return next((heat for heat in self._tables if guest_id in self.table(heat)), None)

    def through_from(self, heat: int) -> str | None:
        is_won = heat in self.heats and self.heats[heat].result is not None
        is_walkover = heat not in self.heats and len(self.table(heat)) < MIN_PLAYERS
        return next(iter(self.table(heat)), None) if is_won or is_walkover else None

    def finalists(self) -> list[str]:
        """If whole tables have left, the best of the rest makes up the two."""
        through = list(filter(None, map(self.through_from, self._tables)))
        return through + self.also_rans(through)[: max(0, MIN_PLAYERS - len(through))]

    def also_rans(self, finalists: Sequence[str]) -> list[str]:
        """The runners-up, then the thirds and so on, earlier heats first."""
        rests = (
            [guest for guest in self.table(heat) if guest not in finalists] for heat in self._tables
        )
        return [guest for rank in zip_longest(*rests) for guest in rank if guest]

    def put_up(self) -> dict[str, int]:
        """Everyone who has sat down to a game pays for their starting chips once."""
        games = [*self.heats.values(), *filter(None, [self.final])]
        return {
            guest.id: self.rules.starting_chips for game in games for guest in game.start.guests
        }

    def with_games(self, old: list[PlayedGame], new: list[PlayedGame]) -> "Bracket":
        """A copy, in which the new games stand for the old."""
        swap, twin = dict(zip(old, new, strict=True)), copy.copy(self)
        twin._tables = {heat: [*table] for heat, table in self._tables.items()}
        twin._gone = set(self._gone)
        twin.heats = {heat: swap.get(game, game) for heat, game in self.heats.items()}
        twin.final = self.final and swap.get(self.final, self.final)
        return twin

    def begin(self, played: PlayedGame) -> None:
        if played.start.is_final:
            self.final = played
        else:
            self.heats[played.start.heat] = played

    def enter(self, guest_id: str, heat: int) -> None:
        self._tables[heat].append(guest_id)
        self._gone.discard(guest_id)

    def withdraw(self, guest_id: str) -> None:
        self._gone.add(guest_id)
        for heat in self.open_heats:
            self._tables[heat] = self.table(heat)

    def take_back(self, guest_id: str) -> None:
        """Their leaving is undone."""
        self._gone.discard(guest_id)

    def has_had(self, guest_id: str) -> bool:
        """Whether they have had their heat, or are waiting for it."""
        return any(guest_id in table for table in self._tables.values())
