"""Everything that a figure can act, and how each temperament does it."""

from functools import cache

from lcr_game.ui.render.art.poses import (
    APART,
    AT_BROW,
    AT_CHEEK,
    BACK,
    CLASPED,
    DOWN,
    FLEXED,
    FOLDED,
    HIGH,
    LIMP,
    ON_HIP,
    OUT,
    REACHING,
    STILL,
    UP,
    Mood,
    Stance,
    Temperament,
    stance,
)
from lcr_game.ui.theatre.acts import Act, Key

_EASE = STILL[Mood.IDLE]
_CROUCH = stance(BACK, legs=(10, 10), y=7, stretch=0.88, nod=2)
_STAR = stance(HIGH, legs=(26, 26), stretch=1.08, nod=-2)
_LANDED = stance(UP, legs=(12, 12), y=6, stretch=0.9)
_WOUND_UP = stance(BACK, (96, 170), (8, 14), x=-3, lean=-7, tilt=3, fists=1)


def _to_and_fro(seconds: float, one: Stance, other: Stance | None = None, hop: float = 0) -> Act:
    """With no `other`, it goes from side to side."""
    return Act(Key(seconds, other or one.mirrored(), hop), Key(seconds, one, hop), loops=True)


def _held(held: Stance, seconds: float) -> Act:
    return Act(Key(0.3, held), Key(seconds, held), Key(0.35, _EASE))


@cache
def breathing(mood: Mood) -> Act:
    out = STILL[mood]
    arms = {"left_arm": out.left_arm + 4, "right_arm": out.right_arm + 4}
    return _to_and_fro(1.5, out, out._replace(stretch=out.stretch + 0.05, **arms))


READY = _to_and_fro(0.42, STILL[Mood.THROWING], STILL[Mood.THROWING]._replace(y=3, right_arm=72))
SHAKE = _to_and_fro(
    0.14,
    _WOUND_UP._replace(right_arm=114, right_forearm=176, y=-1),
    _WOUND_UP._replace(right_arm=66, right_forearm=140, y=3, lean=-4),
)
THROW = Act(
    Key(0.1, stance((70, 50), (92, 84), (34, -4), x=8, lean=16, stretch=1.06, tilt=-6), 5),
    Key(0.3, stance((60, 40), (82, 74), (24, 0), x=7, lean=11, tilt=-6)),
    Key(0.3, stance(CLASPED, x=2, lean=4, fists=1)),
    first=_WOUND_UP,
)
TOSS = Act(
    Key(0.12, stance(ON_HIP, (10, -30), y=4, lean=-5, stretch=0.94)),
    Key(0.12, stance(ON_HIP, (104, 132), (14, 2), x=4, y=-3, lean=10, stretch=1.05)),
    Key(0.4, stance(DOWN, OUT, x=2, lean=5, tilt=5)),
    first=_EASE,
)
# The chip arrives as the second key is reached.
CATCH = Act(
    Key(0.16, stance(UP, y=5, stretch=0.92, lean=3)),
    Key(0.2, stance((128, 178), HIGH, (16, 16), x=3, y=-10, lean=7, stretch=1.08)),
    Key(0.16, stance(CLASPED, legs=(9, 9), y=6, stretch=0.9, nod=3, fists=1)),
    Key(0.2, stance(CLASPED, tilt=-8, fists=1)),
    first=_EASE,
)
CATCHES_AT = 0.36
HOP = Act(Key(0.08, _CROUCH), Key(0.28, _LANDED, 14), Key(0.2, STILL[Mood.PLEASED]), first=_EASE)
LEAP = Act(
    *(Key(0.1, _CROUCH), Key(0.2, _STAR._replace(y=-34), 8), Key(0.2, _LANDED, 8)),
    *(Key(0.17, _STAR._replace(y=-16), 4), Key(0.17, _LANDED, 4), Key(0.2, STILL[Mood.CHEERING])),
    first=_EASE,
)
FLINCH = Act(
    Key(0.1, stance(UP, legs=(14, 14), y=-7, lean=-7, stretch=1.1)),
    Key(0.16, STILL[Mood.DISMAYED]._replace(y=3)),
    *(Key(0.13, STILL[Mood.DISMAYED]._replace(tilt=tilt)) for tilt in (7, -6, 0)),
    first=_EASE,
)
DUCK = Act(Key(0.12, stance(AT_BROW, legs=(16, 16), y=12, stretch=0.86, nod=7)), first=_EASE)
WALK = _to_and_fro(0.17, stance((48, 60), (14, -30), (20, -8), lean=3, tilt=-3), hop=4)
FLY = Act(Key(0.16, _STAR), first=_CROUCH)
LAND = Act(Key(0.08, _LANDED._replace(y=9, stretch=0.84)), Key(0.2, _EASE), first=_STAR)
WAVE = _to_and_fro(
    0.2,
    stance(ON_HIP, (100, 180), lean=-3, tilt=-7),
    stance(ON_HIP, (92, 126), lean=-1, tilt=-3),
)
GIGGLE = _to_and_fro(
    0.11, stance(CLASPED, AT_CHEEK, y=3, tilt=9, nod=3), stance(CLASPED, AT_CHEEK, tilt=5, nod=-1)
)
_CLAP = _to_and_fro(0.15, stance(APART, tilt=-2), stance(CLASPED, y=2, tilt=2))
_REACH = _to_and_fro(
    0.5,
    stance(CLASPED, OUT, (6, 2), x=2, lean=6, tilt=6),
    stance(CLASPED, REACHING, (16, 0), x=5, y=-2, lean=11, tilt=4, stretch=1.04),
)

_CHEERS = {
    Temperament.BOUNCY: Act(
        Key(0.21, _STAR._replace(y=-17), 4), Key(0.21, _LANDED, 4), Key(0.06, _CROUCH), loops=True
    ),
    Temperament.GRAND: _to_and_fro(
        0.32,
        stance(ON_HIP, (136, 164), (12, 12), lean=-6, tilt=-5, stretch=1.07, fists=1),
        stance(ON_HIP, (56, 172), (14, 14), y=5, lean=3, stretch=0.95, fists=1),
    ),
    Temperament.SHY: _to_and_fro(
        0.26, stance(FLEXED, UP, (12, -2), x=2, lean=5, tilt=7, fists=1), hop=6
    ),
    Temperament.SILLY: _to_and_fro(
        0.33, stance((40, -50), (128, 138), (30, 0), x=5, lean=-9, tilt=12), hop=8
    ),
}
_SULKS = {
    Temperament.BOUNCY: _to_and_fro(
        0.2, stance(BACK, LIMP, (22, 0), lean=4, nod=4, flop=16, fists=1), hop=2
    ),
    Temperament.GRAND: _to_and_fro(
        0.8,
        stance(BACK, AT_BROW, x=-2, lean=-9, tilt=-9, flop=14),
        stance(LIMP, AT_BROW, y=2, lean=-5, tilt=-12, flop=20),
    ),
    Temperament.SHY: breathing(Mood.SLUMPED),
    Temperament.SILLY: _to_and_fro(
        0.55, stance(LIMP, legs=(14, 14), y=7, lean=9, tilt=12, nod=5, stretch=0.9, flop=26)
    ),
}
_LOOK_ROUND = Act(
    *(Key(seconds, stance(tilt=tilt, lean=tilt / 3)) for seconds, tilt in ((0.4, 9), (0.4, 9))),
    *(Key(0.5, stance(tilt=-9, lean=-3)), Key(0.4, _EASE)),
)
_SCRATCH = Act(
    *(Key(0.16, stance(DOWN, (122, fore), tilt=-7)) for fore in (196, 216) * 3), Key(0.35, _EASE)
)
_DRUM = Act(*(Key(0.13, stance((20, -a), (20, a - 150))) for a in (50, 100) * 4), Key(0.3, _EASE))
_WIGGLE = Act(
    *(Key(0.2, stance(BACK, x=3 * side, lean=-6 * side, tilt=7 * side)) for side in (1, -1) * 3),
    Key(0.3, _EASE),
)
FIDGETS = {
    Temperament.BOUNCY: (_DRUM, Act(*[Key(0.28, stance(BACK, y=3), 6)] * 3, Key(0.25, _EASE))),
    Temperament.GRAND: (
        _held(stance(ON_HIP, tilt=-6, stretch=1.06), 1.2),
        _held(stance(FOLDED, AT_CHEEK, tilt=7, fists=1), 1.2),
    ),
    Temperament.SHY: (_LOOK_ROUND, _held(stance((8, -50), tilt=10, nod=3, flop=10), 1.1)),
    Temperament.SILLY: (_SCRATCH, _WIGGLE),
}


@cache
def for_mood(mood: Mood, temperament: Temperament) -> Act:
    """It goes on for as long as the mood does."""
    match mood:
        case Mood.CHEERING:
            return _CHEERS[temperament]
        case Mood.SLUMPED:
            return _SULKS[temperament]
        case Mood.APPLAUDING:
            return _CLAP
        case Mood.THROWING:
            return READY
        case Mood.HOPEFUL:
            return _REACH
    return breathing(mood)


def every_act() -> list[Act]:
    named = [act for act in globals().values() if isinstance(act, Act)]
    by_mood = [for_mood(mood, temperament) for mood in Mood for temperament in Temperament]
    fidgets = [act for pair in FIDGETS.values() for act in pair]
    return list(dict.fromkeys([*named, *by_mood, *fidgets, *map(breathing, Mood)]))
