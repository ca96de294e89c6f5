"""A run of events, each with the table on either side of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lcr_game.engine.events import Event
from lcr_game.engine.state import State


class Moment(NamedTuple):
    before: State
    event: Event
    after: State


def moments(state: State, events: Iterable[Event]) -> Iterator[Moment]:
    for event in events:
        before, state = state, state.after(event)
        yield Moment(before, event, state)
