"""The event queue, and a game as its start plus its commands."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from lcr_game.engine import classic
from lcr_game.engine.commands import Command, accept
from lcr_game.engine.events import Event
from lcr_game.engine.house_rules import HouseRule
from lcr_game.engine.rules import CLASSIC, Rules
from lcr_game.engine.state import State, opening_state


def step(state: State, command: Command) -> tuple[State, tuple[Event, ...]]:
    """Carry out one command: the table afterwards, and all that happened on the way."""
    queue = deque([accept(state, command)])
    happened = []
    rules = cast("tuple[HouseRule, ...]", state.rules.by_stage)
    while queue:
        event = queue.popleft()
        for rule in rules:
            if (following := rule.instead(state, event)) is not None:
                following = _credited(following, rule, [event])
                break
        else:
            state = state.after(event)
            happened.append(event)
            following = classic.follow(state, event)
            for rule in rules:
                if (amended := rule.amend(state, event, following)) is not following:
                    following = _credited(amended, rule, following)
        # What an event sets off comes before whatever was already waiting.
        queue.extendleft(reversed(following))
        assert not (state.draw_due and queue), "A draw must be the last thing queued."
    return state, tuple(happened)


def _credited(events: list[Event], rule: HouseRule, others: list[Event]) -> list[Event]:
    """Name `rule` as the cause of those that it didn't merely pass on."""
    return [
        event
        if isinstance(event, classic.ROUTINE) or event.cause or any(event is e for e in others)
        else replace(event, cause=rule.name)
        for event in events
    ]


class Game:
    """One game among `players`, listed clockwise. The first listed rolls unless `first` says."""

    def __init__(
        self, players: Iterable[str], rules: Rules = CLASSIC, *, first: str | None = None
    ) -> None:
        self._start = self._state = opening_state(players, rules, first)
        self._commands: list[Command] = []
        self._events: list[Event] = []

    @property
    def start(self) -> State:
        return self._start

    @property
    def state(self) -> State:
        return self._state

    @property
    def commands(self) -> tuple[Command, ...]:
        return tuple(self._commands)

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    def send(self, command: Command) -> tuple[Event, ...]:
        """Carry out a command and return its events, or raise `GameError` and change nothing."""
        self._state, events = step(self._state, command)
        self._commands.append(command)
        self._events.extend(events)
        return events

    def replay(self, commands: Iterable[Command]) -> "Game":
        """A new game with this one's start and these commands: how to resume, or to undo."""
        game = Game(self._start.players, self._start.rules, first=self._start.roller)
        for command in commands:
            game.send(command)
        return game
