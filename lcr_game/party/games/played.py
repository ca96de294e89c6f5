"""One game of an evening, as its records add up."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from lcr_game.engine import Event, Game, GameError, State, events
from lcr_game.engine.history import moments
from lcr_game.engine.places import finishing_order
from lcr_game.party.games import records as rec

Feats: TypeAlias = defaultdict[str, Counter[str]]  # by feat, then by player


@dataclass(frozen=True)
class Move:
    """Something decided and saved, for the screen to act out."""

    before: State
    events: tuple[Event, ...]
    after: State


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
    owed_cards: list[str] = field(default_factory=list)  # likewise, if they still fit
    feats: Feats | None = None  # once they have been counted
    picks: dict[str, str] = field(default_factory=dict)  # by backer; "" for one who passed
    is_closed: bool = False  # what has happened since rules out going on with it, or an undo
    _picked_after: dict[str, int] = field(default_factory=dict)  # so many moves

    @property
    def counts(self) -> bool:
        """Toward wins, stars and money. A heat doesn't, and nor does a play-off."""
        return not (self.start.heat or self.is_a_play_off)

    @property
    def is_a_play_off(self) -> bool:
        """Version 1.2 had a grand final for a few, which alone decided the champion."""
        return self.start.is_grand_final and not self.start.gives_stars

    @property
    def places(self) -> list[str]:
        if self.result is None:
            return []
        if self.result.places:
            return list(self.result.places)
        game = self.replayed()
        return (
            finishing_order(game)
            if game.state.winner == self.result.winner
            else [self.result.winner]
        )

    @property
    def payouts(self) -> dict[str, int]:
        """What each paid place collects, the winner's first."""
        if self.result is None or not self.counts:
            return {}
        if self.result.payouts:
            return dict(zip(self.result.places, self.result.payouts, strict=False))
        return {self.result.winner: self.start.stakes.worth(sum(self.result.put_up.values()))}

    @property
    def right_pickers(self) -> list[str]:
        winner = self.result and self.result.winner
        return [backer for backer, pick in self.picks.items() if pick == winner]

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
        for index in reversed(range(0 if self.is_closed else len(self.moves))):
            if not isinstance(self.moves[index], rec.Took | rec.Drew):
                return index if isinstance(self.moves[index], rec.Rolled) else None
        return None

    def add(self, move: rec.MoveRecord) -> None:
        self.moves.append(_shared(move))
        self.feats = None
        if isinstance(move, rec.Rolled) and not move.real:
            del self.owed_dice[: len(move.faces)]
        elif isinstance(move, rec.Drew):
            del self.owed_cards[:1]

    def back(self, picks: dict[str, str]) -> None:
        self.picks, self.feats = self.picks | picks, None
        self._picked_after = self._picked_after | dict.fromkeys(picks, len(self.moves))

    def rewind(self, keep: int) -> None:
        self.owed_dice[:0] = [
            die
            for move in self.moves[keep:]
            if isinstance(move, rec.Rolled) and not move.real
            for die in zip(move.faces, move.pips or (0, 0, 0), strict=False)
        ]
        self.owed_cards[:0] = [
            move.card for move in self.moves[keep:] if isinstance(move, rec.Drew)
        ]
        del self.moves[keep:]
        self.picks = {
            who: pick for who, pick in self.picks.items() if self._picked_after[who] <= keep
        }
        self.result = self.feats = None


def chips_put_up(game: Game) -> dict[str, int]:
    """Every chip that each player has paid for, those who have left included."""
    put_up = Counter(dict(zip(game.start.players, game.start.chips, strict=True)))
    for _before, event, state in moments(game.start, game.events):
        if isinstance(event, events.PlayerJoined):
            put_up[event.player] += event.chips
        elif isinstance(event, events.PotCarriedOver):
            put_up.update(dict.fromkeys(state.players, event.chips_each))
    return dict(put_up)
