"""What comes next in an evening: another game, the next heat, a final, or the end."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from lcr_game.engine import Rules
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games import bracket
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.party import Party
from lcr_game.party.scores import ledger
from lcr_game.party.settings import Settings

FEWEST_FOR_A_GRAND_FINAL, FEWEST_GAMES_BEFORE_IT = 5, 2


class Round(Enum):
    GAME = auto()
    DEAL = auto()  # the guests are dealt to heats
    HEAT = auto()
    FINAL = auto()
    GRAND_FINAL = auto()


@dataclass(frozen=True)
class Fixture:
    round: Round
    players: tuple[str, ...]
    rules: Rules
    stakes: Stakes
    first: str | None = None  # with none, the first roller is drawn
    number: int = 0  # of the heat; or how many are dealt, with 0 for as few as need be
    twist: str = ""
    usual_rules: Rules | None = None

    @property
    def is_fresh(self) -> bool:
        """It puts up new stakes, unlike a heat or a final, which belongs to earlier games."""
        return self.round in (Round.GAME, Round.DEAL)

    @property
    def is_of_the_heats(self) -> bool:
        return self.round in (Round.HEAT, Round.FINAL)

    def with_ids(self, ids: Mapping[str, str]) -> "Fixture":
        """Replace the ids of players who have turned out to be returning guests."""
        players = tuple(ids.get(who, who) for who in self.players)
        return replace(self, players=players, first=self.first and ids.get(self.first, self.first))

    def twisted(self, twist: str, rules: Rules) -> "Fixture":
        return replace(self, rules=rules, twist=twist, usual_rules=self.rules)


class Programme:
    """With `games` it runs by itself, and ends after so many, or after their `grand_final`."""

    def __init__(self, party: Party, games: int | None = None, grand_final: bool = False) -> None:
        self._ends_in_a_grand_final = grand_final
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
        """The game that follows the latest one, or None if the programme is over."""
        evening = self._party.evening
        if evening.is_between_heats:
            return next_of_the_heats(evening)
        if evening.is_finished:
            return None
        self._won = {game for game in (*self._won, evening.games[-1]) if game.result}
        if self._games is not None and len(self._won) >= self._games:
            return self.grand_final() if self._ends_in_a_grand_final else None
        return self._rematch(evening)

    def grand_final(self) -> Fixture | None:
        """It is None unless the evening may end in one."""
        evening, seats = self._party.evening, self._party.guests.seats
        if len(seats) < FEWEST_FOR_A_GRAND_FINAL or len(evening.won_games) < FEWEST_GAMES_BEFORE_IT:
            return None
        throned = ledger.thrones(evening, seats)
        finalists = tuple(seat for seat in seats if seat in throned)
        rules = Rules(pips=evening.won_games[-1][1].start.rules.pips)  # the room's own dice
        return Fixture(Round.GRAND_FINAL, finalists, rules, Stakes()) if finalists[1:] else None

    def who_chooses(self) -> str | None:
        """The lowest placed who is still seated picks the next game's card. Heats have none."""
        evening, seats = self._party.evening, self._party.guests.seats
        if evening.bracket or not evening.won_games:
            return None
        return next(
            (who for who in reversed(evening.won_games[-1][1].places) if who in seats), None
        )

    def _rematch(self, evening: Evening) -> Fixture:
        """It is played as set-up shows it, with fewer heats if too many guests have gone."""
        settings, seats = self._party.settings, self._party.guests.seats
        result, first, heats = evening.games[-1].result, None, settings.heats
        if heats is not None:
            usual = heats or bracket.heats_needed(len(seats), settings.stakes.places)
            heats = min(usual, len(seats) // MIN_PLAYERS)
            heats = heats if heats >= bracket.FEWEST_HEATS else None
        elif settings.winner_goes_last and result and result.winner in seats:
            first = seats[(seats.index(result.winner) + 1) % len(seats)]
        return self._fresh(settings.rules, settings.stakes, heats, first)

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
    """The size of each heat that is still to be played, and of their final."""
    heats = evening.bracket
    if heats is None or heats.final:
        return []
    return [*(len(heats.table(heat)) for heat in heats.heats_to_play), len(heats.numbers)]
