"""The time limit: how much is left, how fast the table must go, and when to warn the room."""

import math

from lcr_game.engine import State
from lcr_game.party import programme
from lcr_game.party.autoplay import Hurry, is_down_to_two, is_hurried
from lcr_game.party.host import Host
from lcr_game.planning import lengths, pace
from lcr_game.planning.room import Room

_TO_FINISH_A_GAME, _TO_FINISH_A_HEAT = 120, 45  # seconds, with some to spare
_SURELY_IN_TIME = 0.6  # a game that should take no more of what is left needs no warning


class Clock:
    """It starts with the first game, and runs on like the one on the wall, even while closed."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.room = Room()
        self.has_warned = False
        self._began_too_late = False  # The limit had passed already, so hurrying is no use.
        self._now = self._table_began = host.party.now()

    @property
    def seconds_left(self) -> float | None:
        settings = self._host.settings
        allowed = 60 * settings.finish_minutes
        if not allowed:
            return None
        return min(allowed, settings.finish_by - self._now) if settings.finish_by else allowed

    @property
    def minutes_left(self) -> int | None:
        left = self.seconds_left
        return None if left is None else max(0, math.ceil(left / 60))

    @property
    def seconds_needed(self) -> float:
        """To finish the game under way by hand, with any heats to come and their final."""
        settings, later = self._host.settings, len(programme.tables_to_come(self._host.evening))
        playing = self.room.game_seconds(settings, self._turns_to_go(self._under_way), 1)
        return playing + self.room.between_games(settings, later)

    @property
    def must_warn(self) -> bool:
        """The room is warned while its game can still be finished, and again when time is up."""
        left, settings = self.seconds_left, self._host.settings
        if left is None or self._host.hurry != Hurry.OFF or not self._host.evening.is_unfinished:
            return False
        if self._under_way and is_down_to_two(self._under_way):
            return False  # Nothing would hurry a showdown, so it is not interrupted.
        later = len(programme.tables_to_come(self._host.evening))
        notice = min(_TO_FINISH_A_GAME + _TO_FINISH_A_HEAT * later, 30 * settings.finish_minutes)
        is_tight = left <= notice and self.seconds_needed > _SURELY_IN_TIME * left
        return left <= 0 or (is_tight and not self.has_warned)

    @property
    def can_finish(self) -> bool:
        evening, state = self._host.evening, self._under_way
        tables = [len(state.players)] if state else []
        rules = evening.bracket.rules if evening.bracket else self._host.played.start.rules
        return not lengths.may_never_end(tables + programme.tables_to_come(evening), rules)

    def restart(self) -> None:
        self._host.party.preferences.change(finish_by=0)
        self.has_warned = self._began_too_late = False

    def hurry_up(self) -> None:
        self._host.hurry, self.has_warned = Hurry.ON, True
        self._table_began = self._now

    def begin_table(self, *, follows_a_heat: bool) -> None:
        self._table_began = self._now
        if not follows_a_heat:
            self.has_warned = False
            self._began_too_late = self.minutes_left == 0

    def update(self, seconds: float) -> None:
        party, settings = self._host.party, self._host.settings
        self._now = max(self._now + seconds, party.now())  # no frames pass while a lid is closed
        if self._host.evening.is_unfinished and settings.finish_minutes and not settings.finish_by:
            party.preferences.change(finish_by=int(self._now) + 60 * settings.finish_minutes)

    def rate(self, state: State) -> float:
        settings, left = self._host.settings, self.seconds_left
        later = programme.tables_to_come(self._host.evening)
        if is_hurried(self._host.hurry, state):
            return pace.rate_to_hurry(
                settings, _turns_left_in(state), self._now - self._table_began
            )
        if left is None or self._began_too_late:
            return pace.rate(settings)
        left -= self.room.between_games(settings, len(later))
        by_hand = not settings.autoplay
        return self.room.rate_to_finish(settings, self._turns_to_go(state), left, by_hand=by_hand)

    def starts(self) -> list[float]:
        """Between heats, the seconds until each table to come. Empty if they may never end."""
        evening, settings = self._host.evening, self._host.settings
        assert evening.bracket
        rules, tables = evening.bracket.rules, programme.tables_to_come(evening)
        if lengths.may_never_end(tables, rules):
            return []
        change, rate = self.room.between_games(settings, 1), None
        if (left := self.seconds_left) is not None and not self._began_too_late:
            turns, left = lengths.turns(tables, rules), left - change * len(tables)
            rate = self.room.rate_to_finish(settings, turns, left, by_hand=not settings.autoplay)
        turn = self.room.game_seconds(settings, 1, 1, hurried_to=rate)
        return [
            index * change + turn * lengths.turns(tables[:index], rules)
            for index in range(len(tables))
        ]

    @property
    def _under_way(self) -> State | None:
        return self._host.position if self._host.evening.under_way else None

    def _turns_to_go(self, state: State | None) -> float:
        evening = self._host.evening
        this, later = _turns_left_in(state) if state else 0, programme.tables_to_come(evening)
        return this + (lengths.turns(later, evening.bracket.rules) if evening.bracket else 0)


def _turns_left_in(state: State) -> float:
    """A game's turns go by about as its chips go into the pot."""
    turns = lengths.turns([len(state.players)], state.rules)
    return turns * sum(state.chips) / max(1, state.total_chips)
