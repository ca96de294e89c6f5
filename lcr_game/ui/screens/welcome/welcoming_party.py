"""The table, figures, dice and chips round the title. Each is placed by the time alone."""

import math
from dataclasses import replace

from lcr_game.engine import Face, Rules
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import dice
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.screens.welcome.household import Welcomers
from lcr_game.ui.theatre import life
from lcr_game.ui.theatre.actor import Actor, Chair, Furniture, Spot, draw_seat
from lcr_game.ui.theatre.camera import ACROSS_THE_TABLE
from lcr_game.ui.theatre.performance import Cue, RoomClock, pose_at
from lcr_game.ui.theatre.repertoire import WAVE, breathing
from lcr_game.ui.theatre.shot import Shot
from lcr_game.ui.widgets import depth

FIRST_ARRIVAL, ARRIVAL_SECONDS = 0.35, 3.0
_CAMERA = replace(ACROSS_THE_TABLE, y=1090)
# Across from the middle, height, and how each stands once it has stopped waving.
_FIGURES = [
    (-400, 255, Mood.CHEERING),
    (400, 255, Mood.THROWING),
    (-595, 275, Mood.IDLE),
    (595, 275, Mood.APPLAUDING),
    (-790, 295, Mood.PLEASED),
    (790, 295, Mood.IDLE),
]
_CLEAR_OF_THE_LOGO = (2, 3, 4, 5)  # the chairs with room for a crown
_TURN_SECONDS = 8  # for which a chair is kept, in a family with too few
_DICE = [((150, 950), -14), ((315, 1012), 10), ((1765, 955), 16)]
_FACES = (Face.LEFT, Face.RIGHT, Face.CENTER)
_STACKS = [((1610, 1015), 4), ((1510, 1030), 2), ((460, 1030), 3)]
STILL_FROM = 60  # so that a title left alone costs nothing


def room_tick(now: float) -> int:
    return life.tick(min(now, STILL_FROM))


def is_arriving(household: Welcomers, now: float) -> bool:
    return _turn(household, now)[1] < ARRIVAL_SECONDS


def _turn(household: Welcomers, now: float) -> tuple[int, float]:
    """Which sitting this is, and how long ago it began."""
    takes_turns = len(household.champions) + len(household.others) > len(_FIGURES)
    turn = int(min(now, STILL_FROM) // _TURN_SECONDS) if takes_turns else 0
    return turn, now - turn * _TURN_SECONDS


def _sitting(household: Welcomers, turn: int) -> dict[int, Guest]:
    """By chair. Champions keep theirs."""
    seated = dict(zip(_CLEAR_OF_THE_LOGO, household.champions, strict=False))
    free, others = [n for n in range(len(_FIGURES)) if n not in seated], household.others
    for place, chair in enumerate(free[: len(others)]):
        seated[chair] = others[(turn * len(free) + place) % len(others)]
    return seated


def draw(painter: Painter, household: Welcomers, clock: RoomClock, arrows: bool) -> None:
    shot, now = Shot(painter, _CAMERA), clock.seconds
    shot.draw_room(tick=room_tick(now))
    table, (turn, since) = _CAMERA.table_top, _turn(household, now)
    for index, guest in sorted(_sitting(household, turn).items()):
        across, height, mood = _FIGURES[index]
        is_champion = guest in household.champions
        start, age = FIRST_ARRIVAL + 0.12 * index, now if is_champion else since
        if turn and age < start:
            guest, age = _sitting(household, turn - 1)[index], _TURN_SECONDS
        arrival = progress(age, start, 0.4)
        inward = -1 if across > 0 else 1
        greeting = Cue(0, Mood.PLEASED, WAVE, -inward) if index % 3 else Cue(0, Mood.CHEERING)
        cues = [greeting, Cue(start + 1.9, mood, breathing(mood))]
        pose = pose_at(guest, cues, age, clock, (inward, 0))
        outer_hip = abs(across) + 0.25 * height
        rim = 1 - math.sqrt(1 - (2 * outer_hip / table.w) ** 2)
        spot = Spot(MIDDLE_X + across, table.top + rim * table.h / 2, height)
        chair = Chair(Furniture.CHAIR, spot, is_behind_table=True)
        lift = 1.15 * height * (overshoot(arrival) - 1)  # They jump up from behind the table.
        if arrival:
            Actor(guest, spot, pose, chair, crown=is_champion, lift=lift).draw(painter)
        else:
            draw_seat(painter, chair)
    shot.draw_far_rim()
    _draw_pieces(painter, now, dice.Die.for_rules(Rules(), arrows))


def _draw_pieces(painter: Painter, now: float, die: dice.Die) -> None:
    for index, ((x, y), chips) in enumerate(_STACKS):
        if landed := round(chips * progress(now, 0.9 + 0.15 * index, 0.4)):
            painter.small_stack((x, y - 6 * landed), 92, landed)
    for index, (((x, y), twist), face) in enumerate(zip(_DICE, _FACES, strict=True)):
        if fall := progress(now, 0.8 + 0.18 * index, 0.7):
            lift = 150 * (1 - fall) ** 2 * abs(math.cos(2.5 * math.pi * fall))
            opacity = min(1, 6 * fall)
            depth.shadow(painter, (x + 4, y + 48), 170, opacity)
            painter.die(die, die.sides_showing(face)[0], (x, y - lift), 96, twist, opacity)
