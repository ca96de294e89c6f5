"""What the room knows. The Host runs ahead of the show, so all that draws or speaks reads this."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from lcr_game.engine import State
from lcr_game.party import plan
from lcr_game.party.autoplay import Hurry, is_hurried, rolls_itself
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import ledger
from lcr_game.party.settings import Settings


@dataclass(frozen=True, eq=False)
class Shown:
    settings: Settings
    guests: Mapping[str, Guest]  # those who are seated, or have played tonight
    seats: tuple[str, ...]  # for the next game
    evening: Evening  # a copy, to which nothing is added
    position: State | None  # of the game under way, or the one just won
    hurry: Hurry = Hurry.OFF
    has_dice_in_the_air: bool = False

    @property
    def played(self) -> PlayedGame:
        return self.evening.games[-1]

    @property
    def game_under_way(self) -> State | None:
        return self.position if self.evening.under_way else None

    @property
    def can_undo(self) -> bool:
        has_a_move = self.position is not None and self.evening.undo_keeps is not None
        return has_a_move or self.has_dice_in_the_air

    @property
    def can_show_again(self) -> bool:
        has_a_turn = self.position is not None and self.played.last_turn_begins is not None
        return has_a_turn or self.has_dice_in_the_air

    @property
    def chip_stakes(self) -> Stakes:
        """What the chips on the table are worth. In heats and their final, nothing."""
        return Stakes() if self.evening.bracket else self.evening.stakes_in_force

    @cached_property
    def progress(self) -> plan.Progress:
        return plan.progress(self.evening, self.seats, self.settings)

    @cached_property
    def standings(self) -> list[ledger.Standing]:
        return ledger.standings(self.evening)

    @cached_property
    def standings_to_list(self) -> list[ledger.Standing]:
        """Those with no score are in order of arrival, so that none of them is last."""
        arrived = list(self.evening.guests)
        return sorted(
            self.standings,
            key=lambda row: -1 if row.stars or row.wins else arrived.index(row.guest.id),
        )

    @cached_property
    def thrones(self) -> list[str]:
        return ledger.thrones(self.evening, self.seats)

    @cached_property
    def thrones_in_this_game(self) -> frozenset[str]:
        """Its winner doesn't get one until the stars have been given."""
        is_won = self.played.result is not None and self.played.counts
        return frozenset(ledger.thrones(self.evening, self.seats, before=is_won))

    @cached_property
    def present(self) -> list[str]:
        """Those at the table, those seated for the next game, and those still in the heats.

        Set-up can take away the seat of someone whose game is still under way.
        """
        heats = self.evening.bracket if self.evening.is_unfinished else None
        playing = self.game_under_way.players if self.game_under_way else ()
        entered = heats.entered if heats else []
        return list(dict.fromkeys([*playing, *self.seats, *entered]))

    @property
    def has_real_chips(self) -> bool:
        """Someone is playing with the room's own dice, and so has chips to move by hand."""
        players = self.position.players if self.position else ()
        return self.settings.real_dice and not all(
            rolls_itself(self.settings, self.hurry, self.guests[player], self.position)
            for player in players
        )

    @property
    def is_hurrying(self) -> bool:
        """Hurry up is rolling the dice, or will roll those of the next heat."""
        if self.evening.is_between_heats:
            return self.hurry != Hurry.OFF
        return bool(self.game_under_way) and is_hurried(self.hurry, self.position)

    @property
    def is_on_autoplay(self) -> bool:
        return self.settings.autoplay or self.is_hurrying

    def plays_itself(self, state: State) -> bool:
        """Whether the roller's next move is made without a click."""
        if state.roller is None:
            return False
        return rolls_itself(self.settings, self.hurry, self.guests[state.roller], state)
