"""An act is a few key stances. Springs join them, so that every move overshoots and settles."""

from array import array
from functools import cached_property
from math import tau
from typing import NamedTuple

from lcr_game.ui.render.art.poses import Stance
from lcr_game.ui.render.easing import smooth

_RATE, _JOINTS = 60, len(Stance._fields)
_SETTLING = 0.4
_DAMPING = 0.42
# Each joint's spring, in swings a second. A slow one follows late. The hips have none.
_SPRINGS = {
    **dict.fromkeys(("lean", "stretch", "left_arm", "right_arm", "left_leg", "right_leg"), 7.0),
    **dict.fromkeys(("left_forearm", "right_forearm"), 6.0),
    **dict.fromkeys(("tilt", "nod"), 4.5),
}
_EARS_SPRING, _EARS_DAMPING, _MOST_TRAILED = 2.6, 0.3, 24


class Key(NamedTuple):
    seconds: float  # It takes this long to reach from the key before,
    stance: Stance
    hop: float = 0  # by way of an arc that is this high.


class Act:
    """It starts at its last key, and faces the right of the picture."""

    def __init__(self, *keys: Key, loops: bool = False, first: Stance | None = None) -> None:
        self.loops, self._keys, self._first = loops, keys, first or keys[-1].stance
        seconds = sum(key.seconds for key in keys) + _SETTLING * (not loops)
        self._frames = 2 * round(_RATE * seconds / 2)  # Loops show every other one.
        self.seconds = self._frames / _RATE

    def at(self, seconds: float) -> Stance:
        frame, share = divmod(seconds * _RATE, 1)
        pairs = zip(self._frame(int(frame)), self._frame(int(frame) + 1), strict=True)
        return tuple.__new__(Stance, [a + (b - a) * share for a, b in pairs])

    def in_first_round(self, seconds: float) -> float:
        """A loop's stances come round exactly, so what was drawn for them serves again."""
        return round(seconds * _RATE) % self._frames / _RATE

    def _frame(self, number: int) -> "array[float]":
        number = number % self._frames if self.loops else min(max(number, 0), self._frames - 1)
        return self._film[number * _JOINTS : (number + 1) * _JOINTS]

    def _aimed_at(self, seconds: float) -> Stance:
        before = self._first
        for length, stance, hop in self._keys:
            if (share := seconds / length) < 1:
                between = before.towards(stance, smooth(share))
                return between._replace(y=between.y - 4 * hop * share * (1 - share))
            before, seconds = stance, seconds - length
        return before

    @cached_property
    def _film(self) -> "array[float]":
        """Every frame's joints, one frame after another."""
        aims = [self._aimed_at(frame / _RATE) for frame in range(self._frames)]
        joints = dict(zip(Stance._fields, map(list, zip(*aims, strict=True)), strict=True))
        for name, swings in _SPRINGS.items():
            joints[name] = self._sprung(joints[name], swings, _DAMPING)
        turns = zip(joints["x"], joints["lean"], joints["tilt"], strict=True)
        rises = zip(joints["y"], joints["nod"], strict=True)
        self._trail(joints["sway"], [1.4 * sum(each) for each in turns])
        self._trail(joints["flop"], [1.6 * sum(each) for each in rises])
        return array(
            "f", (joint for frame in zip(*joints.values(), strict=True) for joint in frame)
        )

    def _trail(self, ears: list[float], head: list[float]) -> None:
        for frame, late in enumerate(self._sprung(head, _EARS_SPRING, _EARS_DAMPING)):
            ears[frame] += min(_MOST_TRAILED, max(-_MOST_TRAILED, late - head[frame]))

    def _sprung(self, aims: list[float], swings: float, damping: float) -> list[float]:
        """A loop runs twice, so that its end leads into its start."""
        step, value, speed, values = tau * swings / _RATE, aims[0], 0.0, []
        for aim in aims * (1 + self.loops):
            speed += step * (aim - value - 2 * damping * speed)
            values.append(value := value + step * speed)
        return values[-len(aims) :]
