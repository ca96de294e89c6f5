"""The win, laid out in time: when the pot erupts, and where each guest leaps and what they act."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lcr_game.engine import State
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.avatars import avatar_named
from lcr_game.ui.render.art.poses import BACK, FOLDED, OUT, Mood, stance
from lcr_game.ui.render.painter import JOINTED_FROM
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.table.world import dance_floor
from lcr_game.ui.table.world.seats import Seat, Seating
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.acts import Act, Key
from lcr_game.ui.theatre.camera import Camera
from lcr_game.ui.theatre.performance import Cue

ERUPTS, LEAPS, LANDS = 0.67, 1.1, 1.75  # The last two are the winner's.
COUNTS, COUNTED = 1.4, 2.75
SCATTER = 0.618  # Its multiples put a crowd out of step, in no order that shows.
_FEW_TURNS = 15
_BRIEF_SECONDS, _SECONDS = 4.0, 5.5
_SOFTEST = 1.55  # A figure may be this much taller than its art was drawn.
_BOWED = stance(BACK, OUT, (4, 16), x=-3, y=4, lean=20, tilt=8, nod=4, flop=14)
_BOW = Act(Key(0.2, stance(FOLDED, OUT, lean=-5)), Key(0.3, _BOWED), first=stance())


@dataclass(frozen=True, eq=False)
class Reveller:
    guest: Guest
    home: Spot
    sits_at_home: bool
    mark: Spot
    art_height: float
    leaves: float
    lands: float
    cues: list[Cue]  # The table acts the first, until the pot erupts.

    @cached_property
    def round_seconds(self) -> float:
        """Their last act repeats so often."""
        temperament = avatar_named(self.guest.picture).temperament
        return repertoire.for_mood(self.cues[-1].mood, temperament).seconds


@dataclass(frozen=True, eq=False)
class Celebration:
    camera: Camera
    pot: tuple[float, float]
    hero: Reveller
    crowd: list[Reveller]  # They are listed from back to front.


def is_brief(state: State) -> bool:
    """A game that is over in a minute must not be celebrated for longer than it deserves."""
    return state.turns < _FEW_TURNS


def seconds_for(state: State) -> float:
    """The table shows so much of it, and the next scene goes on from there."""
    return _BRIEF_SECONDS if is_brief(state) else _SECONDS


def celebration_of(
    state: State,
    seating: Seating,
    guests: Mapping[str, Guest],
    places: Sequence[str],
) -> Celebration:
    """`places` is the finishing order."""
    runner_up = places[1] if places[1:] else ""
    seats, winner = dict(zip(state.players, seating.seats, strict=True)), state.winner or ""
    feet = {who: seat.foot for who, seat in seats.items() if who != winner}
    marks = dance_floor.marks_for(seating.camera, feet, runner_up)
    crowd = [
        _one_of_the_crowd(guests[who], seats[who], marks[who], n, who == runner_up)
        for n, who in enumerate(sorted(marks, key=lambda who: marks[who].y))
    ]
    return Celebration(
        seating.camera, seating.middle.pot, _hero(guests[winner], seats[winner]), crowd
    )


def _home(seat: Seat) -> tuple[Spot, bool]:
    return Spot(seat.foot.x, seat.foot.y, seat.height), seat.is_far


def _hero(guest: Guest, seat: Seat) -> Reveller:
    acts = [(0, repertoire.LEAP), (LEAPS - 0.22, repertoire.DUCK), (LEAPS - 0.04, repertoire.FLY)]
    acts += [(LANDS - 0.08, repertoire.LAND)]
    cues = [Cue(start, Mood.CHEERING, act) for start, act in acts]
    cues += [
        Cue(LANDS + 0.2, Mood.CHEERING),
        Cue(COUNTED - 0.15, Mood.CHEERING, repertoire.FLY),
        Cue(COUNTED + 0.45, Mood.CHEERING),
    ]
    mark = dance_floor.HERO
    return Reveller(guest, *_home(seat), mark, mark.height, LEAPS, LANDS, cues)


def _one_of_the_crowd(
    guest: Guest, seat: Seat, mark: Spot, number: int, is_second: bool
) -> Reveller:
    turn, facing = number * SCATTER % 1, 1 if mark.x < MIDDLE_X else -1
    lands, claps_first = ERUPTS + 0.5 + 0.3 * turn, is_second or number % 4 == 1
    acts: list[tuple[float, Mood, Act | None]] = [
        (0.1 + 0.25 * turn, Mood.PLEASED, repertoire.DUCK),
        (ERUPTS, Mood.CHEERING, repertoire.FLY),
        (lands - 0.08, Mood.PLEASED, repertoire.LAND),
        (lands + 0.2, Mood.APPLAUDING if claps_first else Mood.CHEERING, None),
    ]
    if is_second:
        acts += [(LANDS + 0.2, Mood.PLEASED, _BOW), (COUNTED, Mood.APPLAUDING, None)]
    elif claps_first:
        acts += [(COUNTED + 0.3 * turn, Mood.CHEERING, None)]
    # The art that they sat in serves, unless it would look soft or has no legs.
    home, sits = _home(seat)
    art_height = max(home.height, mark.height / _SOFTEST, JOINTED_FROM)
    if mark.height < JOINTED_FROM:
        art_height = mark.height
    cues = [Cue(*act, facing) for act in acts]
    return Reveller(guest, home, sits, mark, art_height, ERUPTS, lands, cues)
