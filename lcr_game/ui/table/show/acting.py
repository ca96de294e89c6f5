"""How each figure looks and moves at a moment of a script."""

import math
from typing import NamedTuple

from pygame import Vector2

from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, progress, smooth
from lcr_game.ui.table.show.cues import Motion, Reaction
from lcr_game.ui.table.show.script import Phase, Script

_BLINK_EVERY, _BLINK_SECONDS = 1.1, 0.13
_BEATS_A_SECOND = 5
BEATING = (Mood.THROWING, Mood.CHEERING, Mood.APPLAUDING)
WATCHFUL = (Mood.IDLE, Mood.ANXIOUS, Mood.THROWING)
_ASIDE = 0.38  # the sine of half the angle between two ways of looking


class Acting(NamedTuple):
    pose: Pose
    shift: tuple[int, int] = (0, 0)  # in hundredths of the figure's height


def blink_at(clock: float) -> int | None:
    """The number of the blink under way. Figures share blinks, so that waiting draws few frames."""
    number, into = divmod(clock, _BLINK_EVERY)
    return int(number) if into > _BLINK_EVERY - _BLINK_SECONDS else None


def blinks(seat: int, blink: int | None) -> bool:
    return blink is not None and (seat * 3 + blink) % 4 == 0


def gaze(eyes: Vector2, interest: Vector2 | None) -> tuple[int, int]:
    if interest is None or (distance := eyes.distance_to(interest)) < 60:
        return 0, 0
    x, y = (interest - eyes) / distance
    return (x > _ASIDE) - (x < -_ASIDE), (y > _ASIDE) - (y < -_ASIDE)


def reactions_at(script: Script, now: float) -> dict[str, Reaction]:
    """Each player's latest, while it lasts. None outlasts the script."""
    if now >= script.seconds and script.phase != Phase.CROWNING:
        return {}
    begun = sorted((r for r in script.reactions if r.start <= now), key=lambda r: r.start)
    latest = {reaction.player: reaction for reaction in begun}
    return {who: r for who, r in latest.items() if now < r.start + r.seconds}


def resting_mood(chips: int, starting_chips: int) -> Mood:
    if not chips:
        return Mood.WAITING
    return Mood.ANXIOUS if chips == 1 < starting_chips else Mood.IDLE


def act(
    mood: Mood, reaction: Reaction | None, now: float, looks: tuple[int, int], is_blinking: bool
) -> Acting:
    mood = reaction.mood if reaction else mood
    beat = int(now * _BEATS_A_SECOND) % 2 if mood in BEATING else 0
    pose = Pose(mood, looks, is_blinking, beat) if mood in WATCHFUL else Pose(mood, beat=beat)
    if reaction is None:
        return Acting(pose)
    x, y = _shift(reaction, now - reaction.start, looks[0])
    return Acting(pose, (round(x), round(y)))


def _shift(reaction: Reaction, age: float, toward: int) -> tuple[float, float]:
    match reaction.motion:
        case Motion.LEAN:
            lean = hump(smooth(progress(age, 0, reaction.seconds)))
            return 12 * toward * lean, -5 * lean
        case Motion.FLINCH:
            return 4 * math.sin(age * 42) * (1 - progress(age, 0, 0.35)), 0
        case Motion.DUCK:
            return 0, 16 * hump(progress(age, 0, reaction.seconds)) ** 0.5
        case Motion.SLUMP:
            rising = progress(age, reaction.seconds - 0.25, 0.25)
            return 0, 7 * (smooth(progress(age, 0, 0.3)) - rising)
        case Motion.HOP:
            return 0, -8 * hump(progress(age, 0, 0.28))
        case Motion.LEAP:
            number, share = divmod(age / 0.42, 1)
            return 0, -(24 if number == 0 else 11) * hump(share)
    return 0, 0
