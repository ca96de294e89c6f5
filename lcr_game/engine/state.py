"""The table at one moment, and how each event changes it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from lcr_game.engine import events as ev
from lcr_game.engine.errors import InvalidInputError
from lcr_game.engine.rules import CLASSIC, MAX_DICE, MAX_PLAYERS, MIN_PLAYERS, Rules


class Status(StrEnum):
    PLAYING = "playing"
    CHOOSING = "choosing"
    WON = "won"


@dataclass(frozen=True, slots=True, kw_only=True)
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

    @property
    def status(self) -> Status:
        if self.winner is not None:
            return Status.WON
        return Status.CHOOSING if self.wilds_due else Status.PLAYING

    @property
    def holders(self) -> tuple[str, ...]:
        """The players who hold a chip."""
        return tuple(player for player, held in zip(self.players, self.chips, strict=True) if held)

    @property
    def dice_due(self) -> int:
        if self.roller is None or self.wilds_due:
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

    def after(self, event: ev.Event) -> "State":
        """The table once `event` has happened. No state changes in any other way."""
        match event:
            case ev.TurnBegan(player):
                return replace(self, roller=player)
            case ev.DiceRolled(player):
                return replace(self, turns=self.turns + 1, last_seat=self.players.index(player))
            case ev.ChipPassed(player, to):
                return replace(self, chips=self._chips_with({player: -1, to: 1}))
            case ev.ChipPotted(player):
                return replace(self, chips=self._chips_with({player: -1}), pot=self.pot + 1)
            case ev.GameWon(player):
                return replace(self, winner=player, roller=None, wilds_due=0)
            case ev.WildsCameUp(_, count):
                return replace(self, wilds_due=count)
            case ev.ChipTaken(player, target):
                chips = self._chips_with({player: 1, target: -1})
                return replace(self, chips=chips, wilds_due=self.wilds_due - 1)
            case ev.WildLapsed():
                return replace(self, wilds_due=self.wilds_due - 1)
            case ev.PotTaken(player, taken):
                return replace(self, chips=self._chips_with({player: taken}), pot=0, wilds_due=0)
            case ev.PotCarriedOver(chips_each):
                return replace(self, chips=(chips_each,) * len(self.players))
            case ev.PlayerJoined():
                return self._joined(event)
            case ev.PlayerLeft():
                return self._left(event)
        return self

    def _chips_with(self, changes: dict[str, int]) -> tuple[int, ...]:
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
        return replace(self, players=players, chips=chips, last_seat=last_seat)

    def _left(self, event: ev.PlayerLeft) -> "State":
        seat = self.players.index(event.player)
        return replace(
            self,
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
