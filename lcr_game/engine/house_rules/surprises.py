"""Surprises: every round or so, a card from a deck of five moves chips about the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from lcr_game.engine import classic
from lcr_game.engine import events as ev
from lcr_game.engine.house_rules.rule import HouseRule
from lcr_game.engine.state import State
from lcr_game.engine.wording import entry

_SHORTEST_ROUND = 6
FEWEST_HOLDERS = 3


@dataclass(frozen=True)
class SurpriseDrawn(ev.RuleEvent):
    told = "Surprise: {event.title}!"
    card: str

    @property
    def title(self) -> str:
        return self.card.replace("_", " ").title()


@dataclass(frozen=True)
class ChipsMoved(ev.RuleEvent):
    told = "{chips} from {player} to {to}"
    player: str
    to: str
    chips: int

    @property
    def gains(self) -> Mapping[str, int]:
        return {self.player: -self.chips, self.to: self.chips}


@dataclass(frozen=True)
class PotFed(ev.RuleEvent):
    told = "1 from {player} to the pot"
    player: str

    @property
    def gains(self) -> Mapping[str, int]:
        return {self.player: -1}


@dataclass(frozen=True)
class PotShared(ev.RuleEvent):
    told = "1 from the pot to {player}"
    player: str

    @property
    def gains(self) -> Mapping[str, int]:
        return {self.player: 1}


def turns_between_cards(seats: int) -> int:
    return max(_SHORTEST_ROUND, seats)


def _stacks(state: State, after: int) -> dict[str, int]:
    """Going left from a seat, which comes last."""
    return {state.players[seat]: state.chips[seat] for seat in state.seats_after(after)}


def _whirlwind(state: State, stacks: dict[str, int]) -> list[ev.RuleEvent]:
    if len(set(state.chips)) == 1:
        return []
    return [ChipsMoved(who, state.left_of(who), chips) for who, chips in stacks.items() if chips]


def _hungry_pot(state: State, stacks: dict[str, int]) -> list[ev.RuleEvent]:
    return [PotFed(who) for who, chips in stacks.items() if chips > 1]


def _swap(state: State, stacks: dict[str, int]) -> list[ev.RuleEvent]:
    rich, poor = max(stacks, key=stacks.__getitem__), min(stacks, key=stacks.__getitem__)
    ways = () if rich == poor else ((rich, poor), (poor, rich))
    return [ChipsMoved(who, to, stacks[who]) for who, to in ways if stacks[who]]


def _robin_hood(state: State, stacks: dict[str, int]) -> list[ev.RuleEvent]:
    rich = max(stacks, key=stacks.__getitem__)
    empty = [who for who, chips in _stacks(state, state.players.index(rich)).items() if not chips]
    return [ChipsMoved(rich, who, 1) for who in empty[: stacks[rich] - 1]]


def _second_wind(state: State, stacks: dict[str, int]) -> list[ev.RuleEvent]:
    empty = [who for who, chips in stacks.items() if not chips]
    return [PotShared(who) for who in empty[: state.pot]]


# What each card would do. One that would change nobody's count does nothing, and isn't drawn.
DECK: dict[str, Callable[[State, dict[str, int]], list[ev.RuleEvent]]] = {
    "whirlwind": _whirlwind,
    "hungry_pot": _hungry_pot,
    "swap": _swap,
    "robin_hood": _robin_hood,
    "second_wind": _second_wind,
}


class _Memory(NamedTuple):
    seats: int = 0  # when the game began
    left: tuple[str, ...] = tuple(DECK)


class Surprises(HouseRule):
    name = "surprises"
    title = entry("Surprises")
    summary = entry("Now and then a present is opened, and it moves chips round the table.")
    blank = _Memory()

    def turns_to_go(self, state: State) -> int | None:
        """Until a card is next due; 0 while one waits to be drawn. None once the deck is spent."""
        if not (self.is_on(state.rules) and state.memory(self).left) or state.winner:
            return None
        return 0 if state.draw_due else self._round(state) - state.turns % self._round(state)

    def amend(self, state: State, event: ev.Event, following: list[ev.Event]) -> list[ev.Event]:
        match event, following:
            case ev.TurnEnded() | ev.PotCarriedOver(), [ev.SeatsSkipped() | ev.TurnBegan(), *_]:
                if cards := self._drawable(state):
                    return [ev.DrawAsked(state.players[state.last_seat], self.name, cards)]
            case ev.Drawn(rule=self.name, option=card), _:
                return [*following, SurpriseDrawn(card)]
            case SurpriseDrawn(card), _:
                return [*following, *_played(state, card)]
        return following

    def remember(self, memory: _Memory, before: State, event: ev.Event) -> _Memory:
        if isinstance(event, SurpriseDrawn):
            return memory._replace(left=tuple(card for card in memory.left if card != event.card))
        return memory if memory.seats else memory._replace(seats=len(before.players))

    def _round(self, state: State) -> int:
        return turns_between_cards(state.memory(self).seats or len(state.players))

    def _drawable(self, state: State) -> tuple[str, ...]:
        if state.turns % self._round(state) or len(state.holders) < FEWEST_HOLDERS:
            return ()
        stacks = _stacks(state, state.last_seat)
        return tuple(card for card in state.memory(self).left if DECK[card](state, stacks))


def _played(before: State, card: str) -> list[ev.Event]:
    """Its moves, those whom they bring back, and the next turn."""
    stacks, state = _stacks(before, before.last_seat), before
    moves = DECK[card](before, stacks)
    for move in moves:
        state = state.after(move)
    back = [ev.CameBack(who) for who, chips in stacks.items() if not chips and state.chips_of(who)]
    return [*moves, *back, *classic.next_turn(state)]
