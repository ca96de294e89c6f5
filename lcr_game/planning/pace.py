"""How fast turns are acted out, and so how long a game takes."""

from lcr_game.party.settings import Settings, Speed

TURN_SECONDS = 3.3  # a turn that plays itself at normal speed, on average
PAUSE_SECONDS = 0.45  # of which this is the breath before the roll
FASTEST_ACTED = 7  # past this rate turns are not acted out, since they would flicker
INSTANT = 1000.0
_BEFORE_THE_ENDGAME = 0.9  # the last turns are slowed, and are not to be hurried
_PASSING_THE_MOUSE = 2.0
_FASTEST_BY_HAND = 2.2
_CALLING_UP, _CHANGING_SEATS = 12, 8
_RATES = {Speed.RELAXED: 0.7, Speed.NORMAL: 1.0, Speed.FAST: 1.8, Speed.INSTANT: INSTANT}


def rate(settings: Settings) -> float:
    return _RATES[settings.speed]


def rate_to_finish(settings: Settings, turns: float, seconds: float, *, by_hand: bool) -> float:
    """The usual rate, or a faster one if that is what fits these turns into the time."""
    each = max(seconds * _BEFORE_THE_ENDGAME, 2 * settings.finish_minutes) / max(4, turns)
    if not by_hand:
        return max(rate(settings), TURN_SECONDS / each)
    acting = max(each - _waiting(settings), TURN_SECONDS / _FASTEST_BY_HAND)
    return max(rate(settings), TURN_SECONDS / acting)


def between_games(settings: Settings, games: int) -> float:
    """The seconds that so many heats and finals take, besides their turns."""
    return games * (_CALLING_UP / rate(settings) + (0 if settings.autoplay else _CHANGING_SEATS))


def game_seconds(settings: Settings, turns: float, share_rolled_by_hand: float) -> float:
    by_hand = 0 if settings.autoplay else share_rolled_by_hand
    return turns * (TURN_SECONDS / rate(settings) + by_hand * _waiting(settings))


def _waiting(settings: Settings) -> float:
    return _PASSING_THE_MOUSE * (3 if settings.real_dice else 1)
