"""How long a game would take, and how long the whole evening would."""

from dataclasses import replace

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.engine.house_rules.surprises import (
    DECK,
    FEWEST_HOLDERS,
    turns_between_cards,
)
from lcr_game.party import plan, programme
from lcr_game.party.games.evening import Evening
from lcr_game.party.party import Party
from lcr_game.party.plan import Forecast, Progress
from lcr_game.party.settings import Settings
from lcr_game.planning import lengths
from lcr_game.planning.clock import Clock

ALLOWING_FOR_LUCK = 1.15
_PICKING_SECONDS = 4
_TURNS_A_CARD = 2.6  # it takes as long to show as so many turns, and one click
_DUE_TOO_LATE = 2  # once fewer than three hold chips


def about_minutes(seconds: float) -> int:
    minutes = max(1, round(seconds / 60))
    return minutes if minutes < 30 else 5 * round(minutes / 5)


class Estimate:
    """For the guests who are seated."""

    def __init__(self, party: Party, clock: Clock) -> None:
        self._party = party
        self._clock, self._room = clock, clock.room

    def tables(self, settings: Settings) -> list[int]:
        """The size of each game. A Mistake if there are too few for the heats."""
        return programme.tables_for(len(self._party.guests.seats), settings)

    def seconds(self, settings: Settings) -> float:
        """At the pace of the settings, without hurrying."""
        tables, seated = self.tables(settings), self._party.guests.seated
        if not tables:
            return 0
        by_hand = sum(not guest.plays_itself for guest in seated) / len(seated)
        backers = tables[0] - 2 if settings.has_picks(tables[0]) and not tables[1:] else 0
        picking = _PICKING_SECONDS * backers * by_hand * (not settings.autoplay)
        between = self._room.between_games(settings, len(tables)) if tables[1:] else 0
        playing = self._room.game_seconds(settings, lengths.turns(tables, settings.rules), by_hand)
        return playing + picking + between + self._cards(settings)

    def _cards(self, settings: Settings) -> float:
        """The seconds of the surprises. A game has about as many as fall due in it."""
        seconds = 0.0
        for seats in self.tables(settings) if settings.rules.surprises else ():
            due = lengths.turns([seats], settings.rules) / turns_between_cards(seats)
            cards = min(len(DECK), max(0, due - _DUE_TOO_LATE)) * (seats >= FEWEST_HOLDERS)
            seconds += self._room.game_seconds(settings, cards * _TURNS_A_CARD, 1 / _TURNS_A_CARD)
        return seconds

    def minutes(self, settings: Settings) -> int:
        minutes, left = about_minutes(self.seconds(settings)), self._clock.minutes_left
        return min(minutes, left or minutes) if settings.autoplay else minutes

    def length(self, settings: Settings) -> str:
        if not self.tables(settings):
            return ""
        if self.may_never_end(settings):
            return _("May never end!")
        minutes = self.minutes(settings)
        return counted("About {count} minute", "About {count} minutes", minutes)

    def may_never_end(self, settings: Settings) -> bool:
        return lengths.may_never_end(self.tables(settings), settings.rules)

    def forecast(self, settings: Settings, *, is_new_game: bool) -> Forecast:
        """A new game gives up any that is under way, and the plan with it if none has been won."""
        evening, seats = self._party.evening, self._party.guests.seats
        if is_new_game and not evening.won_games:
            evening = Evening()
        progress, left = plan.progress(evening, seats, settings), self._clock.minutes_left
        is_mid_game = evening.is_unfinished and not is_new_game
        known = Forecast(
            settings, len(seats), progress.games, evening.has_begun, is_mid_game, minutes_left=left
        )
        try:
            if self.may_never_end(settings):
                return replace(known, may_never_end=True)
        except Mistake:
            return replace(known, is_too_few_for_heats=True)
        if not self.tables(settings):
            return known
        seconds = self._plan_seconds(settings, progress, is_mid_game)
        may_not_fit = left is not None and seconds * ALLOWING_FOR_LUCK > 60 * left
        minutes = max(about_minutes(seconds), (left or 0) if progress.games is None else 0)
        return replace(known, minutes=minutes, may_not_fit=may_not_fit and not settings.autoplay)

    def _plan_seconds(self, settings: Settings, progress: Progress, is_under_way: bool) -> float:
        """A plan to a time needs only one more game, and a match is often decided early."""
        games: float = progress.games_left or 1
        if progress.wins_needed:
            games = (games + min(games, progress.wins_needed)) / 2
        each = self.seconds(settings)
        first = self._clock.seconds_needed if is_under_way else each
        return first + (games - 1) * (each + self._room.between_games(settings, 1))
