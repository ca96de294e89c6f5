"""Games on a plain list of chips, from a table of what each roll does."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from lcr_game.engine import State
from lcr_game.engine.rules import MAX_DICE
from lcr_game.odds.result import Sample

_TURNS_A_STEP = 64


class Effect(NamedTuple):
    """What one roll does, in this order. `taken` counts chips from other players."""

    left: int = 0
    right: int = 0
    potted: int = 0
    taken: int = 0
    takes_pot: bool = False
    wins: bool = False


@dataclass(frozen=True)
class RollEffects:
    """Of every roll, by the number of dice. `alone` is empty if a sole holder has already won."""

    in_company: dict[int, list[Effect]] = field(default_factory=dict)
    alone: dict[int, list[Effect]] = field(default_factory=dict)


class QuickGame:
    """`seat` is the roller's, and at the end the winner's."""

    def __init__(self, start: State, effects: RollEffects) -> None:
        assert start.roller is not None
        self._start, self._first = start, start.players.index(start.roller)
        self._left_of = start.seats_after(0)
        self._effects = effects
        self.reset()

    def reset(self) -> None:
        self.chips, self.pot, self.seat = list(self._start.chips), self._start.pot, self._first
        self.turns = 0

    def play(self, turns: int, draw: Callable[[], float]) -> bool:
        """Up to that many turns, with one draw each. True if the game is won."""
        chips, pot, seat, left_of = self.chips, self.pot, self.seat, self._left_of
        in_company, alone = self._effects.in_company, self._effects.alone
        in_hands, last = sum(chips), self.turns + turns
        for turn in range(self.turns + 1, last + 1):
            held = chips[seat]
            known = alone if held == in_hands and alone else in_company
            rolls = known[held if held < MAX_DICE else MAX_DICE]
            left, right, potted, taken, takes_pot, wins = rolls[int(draw() * len(rolls))]
            held -= left + right + potted
            chips[left_of[seat]] += left
            chips[seat - 1] += right
            pot += potted
            in_hands -= potted
            while taken and held < in_hands:
                chips[seat] = 0
                most = max(chips)
                richest = chips.index(most, seat if most in chips[seat:] else 0)
                chips[richest] -= 1
                held += 1
                taken -= 1
            if takes_pot:
                held, in_hands, pot = held + pot, in_hands + pot, 0
            chips[seat] = held
            if not wins:
                if not in_hands:
                    chips[:] = [self._start.rules.starting_chips] * len(chips)
                    in_hands = sum(chips)
                seat = left_of[seat]
                while not chips[seat]:
                    seat = left_of[seat]
            if wins or (chips[seat] == in_hands and not alone):
                self.seat, self.turns = seat, turn
                return True
        self.pot, self.seat, self.turns = pot, seat, last
        return False


def play(
    table: QuickGame, games: int, source: random.Random, sample: Sample, longest: int
) -> Iterator[None]:
    """Add `games` games to `sample`, yielding every few turns."""
    for _ in range(games):
        table.reset()
        is_won = False
        while not is_won and table.turns < longest:
            is_won = table.play(min(_TURNS_A_STEP, longest - table.turns), source.random)
            yield
        sample.add(table.seat if is_won else None, table.turns)
