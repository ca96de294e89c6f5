"""What comes next in an evening: another game, the next heat, the final, or the end."""

from dataclasses import dataclass
from enum import Enum, auto

from lcr_game.engine import Rules
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games import bracket
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.party import Party
from lcr_game.party.settings import Settings


class Round(Enum):
    GAME = auto()
    DEAL = auto()  # the guests are dealt to heats
    HEAT = auto()
    FINAL = auto()


@dataclass(frozen=True)
class Fixture:
    round: Round
    players: tuple[str, ...]
    rules: Rules
    stakes: Stakes
    first: str | None = None  # with none, the first roller is drawn
    number: int = 0  # of the heat; or how many are dealt, with 0 for as few as need be

    @property
    def is_fresh(self) -> bool:
        """Nobody is committed to it yet: it puts up new stakes, and could be another evening's."""
        return self.round in (Round.GAME, Round.DEAL)


class Programme:
    """With `games`, it runs by itself, and ends once so many have been won."""

    def __init__(self, party: Party, games: int | None = None) -> None:
        self._party = party
        self._games = games
        self._won: set[PlayedGame] = set()

    @property
    def runs_itself(self) -> bool:
        return self._games is not None

    def as_set_up(self, first: str | None = None) -> Fixture:
        settings = self._party.settings
        return self._fresh(settings.rules, settings.stakes, settings.heats, first)

    def next_up(self) -> Fixture | None:
        """After the latest game. None is the end."""
        evening = self._party.evening
        if evening.is_between_heats:
            return next_of_the_heats(evening)
        self._won = {game for game in (*self._won, evening.games[-1]) if game.result}
        if self._games is not None and len(self._won) >= self._games:
            return None
        return self._rematch(evening)

    def _rematch(self, evening: Evening) -> Fixture:
        played, seats = evening.games[-1], self._party.guests.seats
        first = heats = None
        if evening.bracket:
            heats = min(len(evening.bracket.numbers), len(seats) // MIN_PLAYERS)
            heats = heats if heats >= bracket.FEWEST_HEATS else None
        elif self._party.settings.winner_goes_last and played.result:
            winner = played.result.winner
            first = seats[(seats.index(winner) + 1) % len(seats)] if winner in seats else None
        return self._fresh(played.start.rules, played.start.stakes, heats, first)

    def _fresh(self, rules: Rules, stakes: Stakes, heats: int | None, first: str | None) -> Fixture:
        seats = self._party.guests.seats
        if heats is None:
            return Fixture(Round.GAME, seats, rules, stakes, first)
        return Fixture(Round.DEAL, seats, rules, stakes, number=heats)


def next_of_the_heats(evening: Evening) -> Fixture:
    heats = evening.bracket
    assert heats
    for heat in heats.heats_to_play:
        return Fixture(Round.HEAT, tuple(heats.table(heat)), heats.rules, heats.stakes, number=heat)
    return Fixture(Round.FINAL, tuple(heats.finalists()), heats.rules, heats.stakes)


def tables_for(seated: int, settings: Settings) -> list[int]:
    """The size of each game that set-up would lead to. A Mistake if there are too few for heats."""
    if settings.heats is None:
        return [seated] if seated >= MIN_PLAYERS else []
    heats = bracket.table_sizes(seated, settings.heats, settings.stakes.places)
    return [*heats, len(heats)]


def tables_to_come(evening: Evening) -> list[int]:
    """The same for what must follow the latest game."""
    heats = evening.bracket
    if heats is None or heats.final:
        return []
    return [*(len(heats.table(heat)) for heat in heats.heats_to_play), len(heats.numbers)]
