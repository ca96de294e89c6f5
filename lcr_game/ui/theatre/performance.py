"""What a guest acts, and when. Each act blends into the next, and the rest are out of step."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.avatars import avatar_named
from lcr_game.ui.render.art.poses import Mood, Pose, Stance, Temperament
from lcr_game.ui.render.easing import smooth
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.acts import Act

BLEND_SECONDS, POKE_SECONDS = 0.18, 1.2
ALIVE_SECONDS = 55.0  # After so long with nothing touched, the room is taken to have gone.
_FIDGET_EVERY, _BLINK_EVERY, _BLINK_SECONDS = 17, 3.7, 0.14
_LOOP_RATE, _BREATH_RATE, _BREATH_RATE_WITH_NO_GPU = 30, 6, 4 / 3
_FIDGETY = (Mood.IDLE, Mood.WAITING)


class Cue(NamedTuple):
    start: float
    mood: Mood
    act: Act | None = None  # None is whatever goes with the mood.
    facing: int = 1  # It is -1 toward the left of the picture.


class Poke(NamedTuple):
    guest_id: str
    giggles: bool  # Otherwise they wave.
    age: float = 0


class RoomClock(NamedTuple):
    """What goes round and round runs on this, and so carries on from one script to the next."""

    seconds: float = 0
    moves: bool = True  # Under reduced motion, each mood has its still stance.
    has_gpu: bool = False
    pokes: tuple[Poke, ...] = ()
    is_seen: bool = True  # What the look-ahead paints is not.

    @property
    def frame(self) -> int:
        """A room that is only waiting is drawn again when this changes, in step with its life."""
        return int(self.seconds * (30 if self.has_gpu else 8) * self.moves)

    def in_steps(self, rate: float, offset: float) -> float:
        """A step need not be drawn again, and each guest's steps come at different times."""
        return int((self.seconds + offset) * rate) / rate


STILL_ROOM = RoomClock(moves=False)


class _Manner(NamedTuple):
    temperament: Temperament
    offset: float  # They are so many seconds out of step.


@lru_cache(maxsize=256)
def _manner(name: str, picture: str) -> _Manner:
    offset = crc32(f"{name} {picture}".encode(errors="replace")) % 9973 / 9973 * _FIDGET_EVERY
    return _Manner(avatar_named(picture).temperament, offset)


def pose_at(
    guest: Guest, cues: Sequence[Cue], now: float, clock: RoomClock, gaze: tuple[int, int] = (0, 0)
) -> Pose:
    """The cues are in order, and the first has always begun."""
    last = len(cues) - 1
    while cues[last].start > now and last:
        last -= 1
    if not clock.is_seen:
        return Pose(cues[last].mood, is_seen=False)
    manner = _manner(guest.name, guest.picture)
    is_blinking = clock.moves and (clock.seconds + manner.offset) % _BLINK_EVERY < _BLINK_SECONDS
    mood, stance = cues[last].mood, _stance(cues, last, now, clock, manner) if clock.moves else None
    for guest_id, giggles, age in clock.pokes:
        if guest_id == guest.id:
            answer = repertoire.GIGGLE if giggles else repertoire.WAVE
            mood, stance = Mood.PLEASED, stance and _for_a_while(stance, answer, age, POKE_SECONDS)
    return Pose(mood, gaze, is_blinking, stance)


def pose_in(guest: Guest, mood: Mood, clock: RoomClock, gaze: tuple[int, int] = (0, 0)) -> Pose:
    """This is for a guest who stays in one mood."""
    return pose_at(guest, (Cue(0, mood, facing=gaze[0] or 1),), 0, clock, gaze)


def _stance(
    cues: Sequence[Cue], number: int, now: float, clock: RoomClock, manner: _Manner
) -> Stance:
    start, mood, act, facing = cues[number]
    act = act or repertoire.for_mood(mood, manner.temperament)
    if act is repertoire.breathing(mood):
        stance = _at_ease(mood, act, clock, manner)
    elif act.loops:
        stance = _step_of(
            act, act.in_first_round(clock.in_steps(_LOOP_RATE, manner.offset)), facing
        )
    else:
        stance = _step_of(act, min(now - start, act.seconds), facing)
    if number and now - start < BLEND_SECONDS:
        before = _stance(cues, number - 1, now, clock, manner)
        return before.towards(stance, smooth((now - start) / BLEND_SECONDS))
    return stance


@lru_cache(maxsize=512)
def _step_of(act: Act, seconds: float, facing: int) -> Stance:
    return act.at(seconds) if facing > 0 else act.at(seconds).mirrored()


def _at_ease(mood: Mood, breathing: Act, clock: RoomClock, manner: _Manner) -> Stance:
    rate = _BREATH_RATE if clock.has_gpu else _BREATH_RATE_WITH_NO_GPU
    stance = _step_of(breathing, clock.in_steps(rate, manner.offset), 1)
    number, into = divmod(clock.in_steps(_LOOP_RATE, manner.offset), _FIDGET_EVERY)
    fidgets = repertoire.FIDGETS[manner.temperament]
    fidget = fidgets[int(number) % len(fidgets)]
    # With no GPU, one fidget in three is left out.
    is_spared = not clock.has_gpu and (int(number) + int(manner.offset)) % 3 == 0
    if mood not in _FIDGETY or into > fidget.seconds or is_spared:
        return stance
    return _for_a_while(stance, fidget, into, fidget.seconds)._replace(dimmed=stance.dimmed)


def _for_a_while(usual: Stance, act: Act, age: float, seconds: float) -> Stance:
    share = min(1, age / BLEND_SECONDS, (seconds - age) / (2 * BLEND_SECONDS))
    return usual.towards(act.at(age), smooth(share))
