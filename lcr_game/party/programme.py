"""What comes next in an evening: another game, the next heat, a final, or the end."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from lcr_game.engine import Rules
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party import plan
from lcr_game.party.games import bracket
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.records import Planned
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Settings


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
        """It puts up new stakes, unlike a heat or their final, which belong to the deal."""
        return not self.is_of_the_heats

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
    """With `games` it runs by itself in place of the plan, and then plays any `grand_final`."""

    def __init__(self, party: Party, games: int | None = None, grand_final: bool = False) -> None:
        self._ends_in_a_grand_final = grand_final
        self._party = party
        self._games = games
        self._won: set[PlayedGame] = set()
        self.goes_first: Guest | None = None  # The host has picked them, for the next game only.

    @property
    def runs_itself(self) -> bool:
        return self._games is not None

    @property
    def progress(self) -> plan.Progress:
        party = self._party
        return plan.progress(party.evening, party.guests.seats, party.settings)

    @property
    def next_settings(self) -> Settings:
        """Those that set-up shows, with fewer heats if too many guests have gone."""
        settings, seated = self._party.settings, len(self._party.guests.seats)
        if settings.heats is None:
            return settings
        usual = settings.heats or bracket.heats_needed(seated, settings.stakes.places)
        heats = min(usual, seated // MIN_PLAYERS)
        return replace(settings, heats=heats if heats >= bracket.FEWEST_HEATS else None)

    def as_set_up(self, first: str | None = None) -> Fixture:
        return self._fresh(self._party.settings.heats, first)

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
        return self._fresh(self.next_settings.heats, self._first_in_a_rematch())

    def grand_final(self) -> Fixture | None:
        """It is None unless the evening may end in one now."""
        settings, seats = self._party.settings, self._party.guests.seats
        is_wanted = self._ends_in_a_grand_final or self.progress.has_final
        is_possible = len(seats) >= plan.FEWEST_FOR_A_GRAND_FINAL and self._party.evening.won_games
        if not (is_wanted and is_possible) or self._party.evening.is_finished:
            return None
        first = self._first_in_a_rematch()
        return Fixture(Round.GRAND_FINAL, seats, settings.rules, settings.stakes, first)

    def plan_for(self, games: int) -> None:
        """The last of them is the grand final."""
        self._store(Planned(games))

    def plan_afresh(self) -> None:
        """The evening takes the plan that suits its guests and the host's choices."""
        party = self._party
        self._store(plan.usual(party.evening, len(party.guests.seats), party.settings))

    def keep_the_plan(self) -> None:
        """Store the plan in force, so that it no longer follows the number of guests."""
        party = self._party
        self._store(plan.in_force(party.evening, len(party.guests.seats), party.settings))

    def _store(self, planned: Planned) -> None:
        evening, has_final = self._party.evening, self._ends_in_a_grand_final
        if self._games is not None:
            games = len(evening.won_games) + max(0, self._games - len(self._won)) + has_final
            planned = Planned(max(1, games), is_open=not has_final)
        if evening.has_begun and not evening.is_finished and planned != evening.plan:
            self._party.record(planned)

    def who_chooses(self) -> str | None:
        """The lowest placed who is still seated picks the next game's card. Heats have none."""
        evening, seats = self._party.evening, self._party.guests.seats
        if evening.bracket or not evening.won_games:
            return None
        return next(
            (who for who in reversed(evening.won_games[-1][1].places) if who in seats), None
        )

    def _first_in_a_rematch(self) -> str | None:
        """Two players take turns, because the second to roll wins most of their games."""
        played, seats = self._party.evening.games[-1], self._party.guests.seats
        if self.goes_first and self.goes_first.id in seats:
            return self.goes_first.id
        if played.result is None:
            return None
        if len(seats) == MIN_PLAYERS and {*seats} == {guest.id for guest in played.start.guests}:
            goes_last = played.start.first
        elif played.result.winner in seats:
            goes_last = played.result.winner
        else:
            return None
        return seats[(seats.index(goes_last) + 1) % len(seats)]

    def _fresh(self, heats: int | None, first: str | None) -> Fixture:
        settings, seats = self._party.settings, self._party.guests.seats
        if heats is not None:
            return Fixture(Round.DEAL, seats, settings.rules, settings.stakes, number=heats)
        is_last = self.progress.is_final and not self.runs_itself
        if is_last and (final := self.grand_final()):
            return replace(final, first=first)
        return Fixture(Round.GAME, seats, settings.rules, settings.stakes, first)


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
