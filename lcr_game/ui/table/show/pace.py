"""How fast turns are acted out, and so how long a game takes."""

from lcr_game.engine import State
from lcr_game.party.settings import Settings, Speed

TURN_SECONDS = 3.3  # a turn that plays itself at normal speed, on average
PAUSE_SECONDS = 0.45  # of which this is the breath before the roll
FASTEST_ACTED = 7  # past this rate turns are not acted out, since they would flicker
INSTANT = 1000.0
_BEFORE_THE_ENDGAME = 0.9  # the last turns are slowed, and are not to be hurried
_PASSING_THE_MOUSE = 2.0
_RATES = {Speed.RELAXED: 0.7, Speed.NORMAL: 1.0, Speed.FAST: 1.8, Speed.INSTANT: INSTANT}


def rate(settings: Settings) -> float:
    return _RATES[settings.speed]


def autoplay_rate(settings: Settings, state: State, seconds_played: float) -> float:
    """With a time to finish in, the rate at which the turns still expected would fill it."""
    if not (settings.autoplay and settings.finish_minutes):
        return rate(settings)
    allowed = 60 * settings.finish_minutes * _BEFORE_THE_ENDGAME
    turns_left = max(4, 3.27 * sum(state.chips) - 9)  # fits simulated games of 4 to 100 players
    wanted = turns_left * TURN_SECONDS / max(allowed - seconds_played, allowed / 30)
    return max(_RATES[Speed.RELAXED], wanted)


def game_seconds(settings: Settings, turns: float, share_rolled_by_hand: float) -> float:
    if settings.autoplay and settings.finish_minutes:
        return min(60 * settings.finish_minutes, turns * TURN_SECONDS / _RATES[Speed.RELAXED])
    by_hand = 0 if settings.autoplay else share_rolled_by_hand
    waiting = _PASSING_THE_MOUSE * (3 if settings.real_dice else 1)
    return turns * (TURN_SECONDS / rate(settings) + by_hand * waiting)
