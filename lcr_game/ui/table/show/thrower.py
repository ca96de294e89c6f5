"""Turns a release, or a plain click, into a throw. It has no say in the faces."""

import random
from typing import NamedTuple

from pygame import Vector2

from lcr_game.engine import State, events
from lcr_game.party.games.played import Move
from lcr_game.ui.render.dice import Die
from lcr_game.ui.table.show.script import Cast, present_in, seating_for
from lcr_game.ui.table.world import duel, felt
from lcr_game.ui.table.world.hand import from_the_seat
from lcr_game.ui.table.world.pitch import Pitch, Release
from lcr_game.ui.table.world.throwing import Throw
from lcr_game.ui.theatre.camera import Camera
from lcr_game.words import showdown

_TEETERS = (1.4, 1.05, 0.8, 0.6, 0.45, 0.3)  # of the last die, each time that a showdown comes
_SHAKES_TO_CATCH_ON = 4


class Ground(NamedTuple):
    """Where a roll is thrown."""

    camera: Camera
    pitch: Pitch
    hand: Vector2


def ground_for(state: State, guests: Cast) -> Ground:
    if showdown.is_due(state):
        return Ground(
            duel.CAMERA, Pitch((), duel.PITCH_RADIUS), duel.hand(state, guests.on_the_right)
        )
    seating = seating_for(state, guests)
    hand = felt.hand_of(seating, state.players.index(state.roller or ""))
    pitch = felt.pitch_of(seating, state.chips, present_in(state) is not None)
    return Ground(seating.camera, pitch, hand)


class Thrower:
    def __init__(self) -> None:
        self.source = random.Random()
        self.shakes = 0
        self._last: tuple[object, Throw] | None = None

    @property
    def has_caught_on(self) -> bool:
        return self.shakes >= _SHAKES_TO_CATCH_ON

    def throw(
        self, move: Move, guests: Cast, release: Release | None = None, worn: int = 0
    ) -> Throw:
        """With no release, the last roll is thrown as it was. `worn` counts earlier showdowns."""
        rolled, before = move.events[0], move.before
        assert isinstance(rolled, events.DiceRolled)
        if release is None and self._last and self._last[0] == (before, rolled):
            return self._last[1]
        sides = Die.for_rules(before.rules).sides_of(rolled.faces, rolled.pips)
        _camera, pitch, hand = ground_for(before, guests)
        release = release or from_the_seat(len(sides), hand, pitch, self.source)
        if showdown.is_due(before):
            throw = Throw(
                sides, release, pitch, self.source, _TEETERS[min(worn, len(_TEETERS) - 1)]
            )
        else:
            roller = before.players.index(before.roller or "")
            order = felt.row_order(seating_for(before, guests), roller, rolled.faces)
            throw = Throw(sides, release, pitch, self.source, order=order)
        self._last = ((before, rolled), throw)
        return self._last[1]
