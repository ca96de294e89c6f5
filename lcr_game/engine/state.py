"""The table at one moment, and how each event changes it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import compress
from typing import Any, Protocol, cast

from lcr_game.engine import events as ev
from lcr_game.engine.errors import InvalidInputError
from lcr_game.engine.rules import CLASSIC, MAX_DICE, MAX_PLAYERS, MIN_PLAYERS, Rules, Switch


class Status(StrEnum):
    PLAYING = "playing"
    CHOOSING = "choosing"
    DRAWING = "drawing"
    WON = "won"


class _Remembering(Protocol):
    def remember(self, memory: Any, before: "State", event: ev.Event) -> Hashable: ...


@dataclass(frozen=True, kw_only=True)
class State:
    """`players` run clockwise, so a player's left is the next one; `chips` is in that order."""

    players: tuple[str, ...]
    chips: tuple[int, ...]
    roller: str | None
    pot: int = 0
    rules: Rules = CLASSIC
    turns: int = 0
    wilds_due: int = 0
    winner: str | None = None
    # Where the last roller sat, kept apart from `roller` because they may since have left.
    last_seat: int = -1
    draw_due: ev.DrawAsked | None = None
    # By the rule's name, and only those that are no longer blank.
    memories: tuple[tuple[str, Hashable], ...] = ()

    @property
    def status(self) -> Status:
        if self.winner is not None:
            return Status.WON
        if self.draw_due:
            return Status.DRAWING
        return Status.CHOOSING if self.wilds_due else Status.PLAYING

    @property
    def holders(self) -> tuple[str, ...]:
        """The players who hold a chip."""
        return tuple(compress(self.players, self.chips))

    @property
    def dice_due(self) -> int:
        if self.roller is None or self.wilds_due or self.draw_due:
            return 0
        return min(self.chips_of(self.roller), MAX_DICE)

    @property
    def is_final_roll(self) -> bool:
        return self.rules.final_roll and self.dice_due > 0 and len(self.holders) == 1

    @property
    def candidates(self) -> tuple[str, ...]:
        """Whom a wild that is due may take from, going left from the roller."""
        if self.roller is None or not self.wilds_due:
            return ()
        others = self.seats_after(self.players.index(self.roller))[:-1]
        return tuple(self.players[seat] for seat in others if self.chips[seat])

    @property
    def total_chips(self) -> int:
        return sum(self.chips) + self.pot

    def chips_of(self, player: str) -> int:
        return self.chips[self.players.index(player)]

    def left_of(self, player: str) -> str:
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def right_of(self, player: str) -> str:
        return self.players[self.players.index(player) - 1]

    def seats_after(self, seat: int) -> list[int]:
        """Every seat once, going left from `seat` and ending on it."""
        first = (seat + 1) % len(self.players)
        return [*range(first, len(self.players)), *range(first)]

    def memory(self, rule: Switch) -> Any:
        return dict(self.memories).get(rule.name, rule.blank)

    def after(self, event: ev.Event) -> "State":
        """The table once `event` has happened. No state changes in any other way."""
        state = self._changed_by(event)
        if self.rules.remembering and (memories := self._memories_after(event)) != self.memories:
            return state._with(memories=memories)
        return state

    def _memories_after(self, event: ev.Event) -> tuple[tuple[str, Hashable], ...]:
        memories = (
            (rule, cast(_Remembering, rule).remember(self.memory(rule), self, event))
            for rule in self.rules.remembering
        )
        return tuple((rule.name, memory) for rule, memory in memories if memory != rule.blank)

    def _changed_by(self, event: ev.Event) -> "State":
        match event:
            case ev.ChipKept() | ev.TurnEnded():  # the commonest, spared the cases below
                return self
            case ev.TurnBegan(player):
                return self._with(roller=player)
            case ev.DiceRolled(player):
                return self._with(turns=self.turns + 1, last_seat=self.players.index(player))
            case ev.ChipPassed(player, to):
                return self._with(chips=self._chips_with({player: -1, to: 1}))
            case ev.ChipPotted(player):
                return self._with(chips=self._chips_with({player: -1}), pot=self.pot + 1)
            case ev.GameWon(player):
                return self._with(winner=player, roller=None, wilds_due=0)
            case ev.WildsCameUp(_, count):
                return self._with(wilds_due=count)
            case ev.ChipTaken(player, target):
                chips = self._chips_with({player: 1, target: -1})
                return self._with(chips=chips, wilds_due=self.wilds_due - 1)
            case ev.WildLapsed():
                return self._with(wilds_due=self.wilds_due - 1)
            case ev.PotTaken(player, taken):
                return self._with(chips=self._chips_with({player: taken}), pot=0, wilds_due=0)
            case ev.PotCarriedOver(chips_each):
                return self._with(chips=(chips_each,) * len(self.players))
            case ev.PlayerJoined():
                return self._joined(event)
            case ev.PlayerLeft():
                return self._left(event)
            case ev.DrawAsked():
                return self._with(draw_due=event)
            case ev.Drawn():
                return self._with(draw_due=None)
            case ev.RuleEvent(gains=gains):
                pot = self.pot - sum(gains.values())
                return self._with(chips=self._chips_with(gains), pot=pot)
        return self

    def _with(self, **changes: object) -> "State":
        """`dataclasses.replace`, which is too slow to call for every event of a simulation."""
        state = object.__new__(type(self))
        object.__setattr__(state, "__dict__", self.__dict__ | changes)
        return state

    def _chips_with(self, changes: Mapping[str, int]) -> tuple[int, ...]:
        chips = list(self.chips)
        for player, change in changes.items():
            chips[self.players.index(player)] += change
        return tuple(chips)

    def _joined(self, event: ev.PlayerJoined) -> "State":
        seat = event.seat
        players = (*self.players[:seat], event.player, *self.players[seat:])
        chips = (*self.chips[:seat], event.chips, *self.chips[seat:])
        last_seat = self.last_seat + (seat <= self.last_seat)
        if self.turns == 0 and self.roller is not None:
            last_seat = players.index(self.roller) - 1  # the first roller keeps the first roll
        return self._with(players=players, chips=chips, last_seat=last_seat)

    def _left(self, event: ev.PlayerLeft) -> "State":
        seat = self.players.index(event.player)
        return self._with(
            players=self.players[:seat] + self.players[seat + 1 :],
            chips=self.chips[:seat] + self.chips[seat + 1 :],
            pot=self.pot + event.forfeited,
            roller=None if self.roller == event.player else self.roller,
            last_seat=self.last_seat - (seat <= self.last_seat),
        )


def opening_state(players: Iterable[str], rules: Rules, first: str | None) -> State:
    seated = tuple(players)
    if not MIN_PLAYERS <= len(seated) <= MAX_PLAYERS:
        raise InvalidInputError.of(
            "player_count", least=MIN_PLAYERS, most=MAX_PLAYERS, given=len(seated)
        )
    player, seats = Counter(seated).most_common(1)[0]
    if seats > 1:
        raise InvalidInputError.of("seated_twice", player=player)
    roller = seated[0] if first is None else first
    if roller not in seated:
        raise InvalidInputError.of("first_not_seated", player=roller)
    return State(
        players=seated,
        chips=(rules.starting_chips,) * len(seated),
        roller=roller,
        rules=rules,
        last_seat=seated.index(roller) - 1,
    )
