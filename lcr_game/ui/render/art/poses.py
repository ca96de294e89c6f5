"""What a figure can be asked to show: a face, and how it stands."""

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias


class Mood(StrEnum):
    IDLE = auto()
    THROWING = auto()
    PLEASED = auto()
    DISMAYED = auto()
    SLUMPED = auto()
    ANXIOUS = auto()
    WAITING = auto()
    HOPEFUL = auto()
    CHEERING = auto()
    APPLAUDING = auto()

    __hash__ = str.__hash__  # An enum's own is slow, and this is in the key of every figure.


class Temperament(StrEnum):
    BOUNCY = auto()
    GRAND = auto()
    SHY = auto()
    SILLY = auto()


class Stance(NamedTuple):
    """Every joint. A limb's angle is in degrees outward from hanging down, on either side."""

    x: float = 0  # The hips move so far, in the figure's own units.
    y: float = 0
    lean: float = 0  # This and the head's tilt are in degrees clockwise.
    stretch: float = 1
    tilt: float = 0
    nod: float = 0  # The head sinks so far into the shoulders.
    left_arm: float = 32  # Left and right are those of the picture.
    left_forearm: float = 12
    right_arm: float = 32
    right_forearm: float = 12
    left_leg: float = 2
    right_leg: float = 2
    fists: float = 0  # The hands are shut from a half up.
    sway: float = 0  # Ears, hats and tails trail to one side by so many degrees,
    flop: float = 0  # and ears droop outward by so many.
    dimmed: float = 0  # It runs to 1, for a guest who is waiting for a chip.

    def towards(self, other: "Stance", share: float) -> "Stance":
        return tuple.__new__(
            Stance, [a + (b - a) * share for a, b in zip(self, other, strict=True)]
        )

    def mirrored(self) -> "Stance":
        x, y, lean, stretch, tilt, nod, *arms, left_leg, right_leg, fists, sway, flop, dimmed = self
        limbs = (*arms[2:], *arms[:2], right_leg, left_leg)
        return Stance._make((-x, y, -lean, stretch, -tilt, nod, *limbs, fists, -sway, flop, dimmed))


Arm: TypeAlias = tuple[float, float]  # the upper arm's angle, and the forearm's

DOWN, LIMP, BACK = (32, 12), (14, 2), (55, 40)
ON_HIP, FOLDED = (62, -44), (14, -96)
OUT, REACHING, UP, HIGH = (74, 100), (84, 108), (86, 160), (116, 146)
AT_CHEEK, AT_BROW, FLEXED = (72, 196), (122, 206), (86, 184)
CLASPED, APART = (4, -122), (26, -168)


def stance(left: Arm = DOWN, right: Arm | None = None, legs: Arm = (2, 2), **rest: float) -> Stance:
    """With no `right`, both arms do the same."""
    return Stance(0, 0, 0, 1, 0, 0, *left, *(right or left), *legs)._replace(**rest)


# How each mood stands in a still picture.
STILL = {
    Mood.IDLE: stance(),
    Mood.THROWING: stance(ON_HIP, UP, (8, 8), tilt=-4, fists=1),
    Mood.PLEASED: stance(ON_HIP, UP, tilt=-6),
    Mood.DISMAYED: stance(AT_CHEEK, legs=(7, 7), nod=2),
    Mood.SLUMPED: stance(LIMP, tilt=-10, nod=6, stretch=0.94, flop=22),
    Mood.ANXIOUS: stance(CLASPED, legs=(-1, -1), nod=3, fists=1),
    Mood.WAITING: stance(FOLDED, tilt=6, nod=2, fists=1, flop=8, dimmed=1),
    Mood.HOPEFUL: stance(CLASPED, OUT, lean=5, tilt=5),
    Mood.CHEERING: stance(HIGH, legs=(12, 12)),
    Mood.APPLAUDING: stance(APART, tilt=-3),
}


class Pose(NamedTuple):
    mood: Mood = Mood.IDLE
    gaze: tuple[int, int] = (0, 0)  # each -1 to 1: x to the right, y down
    blinks: bool = False
    stance: Stance | None = None  # None is the mood's own.
    is_seen: bool = True  # The look-ahead wants only the art, which is the same in any stance.
