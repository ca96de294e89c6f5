"""How fast turns are acted out."""

from lcr_game.party.settings import Settings, Speed

TURN_SECONDS = 3.3  # a turn that plays itself at normal speed, on average
PAUSE_SECONDS = 0.55  # of which this is the breath before the roll
FASTEST_ACTED = 7  # past this rate turns are not acted out, since they would flicker
INSTANT = 1000.0
_RATES = {Speed.RELAXED: 0.7, Speed.NORMAL: 1.0, Speed.FAST: 1.8, Speed.INSTANT: INSTANT}
_RUSH_SECONDS = 8  # what the turns to go are always hurried into, so that the rush eases by itself
_PATIENCE, _DOUBLING = 30, 10  # seconds after which it speeds up again, and how sharply


def rate(settings: Settings) -> float:
    return _RATES[settings.speed]


def rate_to_hurry(settings: Settings, turns: float, spent: float) -> float:
    """With so many turns to go, and so many seconds spent on hurrying already."""
    slowest = max(rate(settings), _RATES[Speed.FAST])
    slowest *= 2 ** min(10, max(0, spent - _PATIENCE) / _DOUBLING)
    return max(slowest, turns * TURN_SECONDS / _RUSH_SECONDS)
