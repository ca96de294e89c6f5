"""What is said of a surprise card: its name, what it does, and who gained and lost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lcr_game.base import formats
from lcr_game.base.language import _, counted, entry
from lcr_game.engine import Game, State, events
from lcr_game.engine.history import moments
from lcr_game.engine.house_rules.surprises import (
    ChipsMoved,
    PotFed,
    PotShared,
    SurpriseDrawn,
    Surprises,
)
from lcr_game.party.games.played import Move
from lcr_game.party.people.guests import Guest

Transfer = tuple[str | None, str | None, int]  # from whom, to whom and how many; None is the pot

_MOST_NAMED = 3
# Each card's title, what it does, and what it did.
_WORDS = {
    "whirlwind": (
        entry("Whirlwind"),
        entry("Every stack moves one seat to the left"),
        entry("More for {gainers}, fewer for {losers}"),
    ),
    "hungry_pot": (
        entry("Hungry pot"),
        entry("Two chips or more? One goes in the pot"),
        entry("The pot gulps a chip from {losers}"),
    ),
    "swap": (
        entry("Swap"),
        entry("The biggest stack and the smallest change places"),
        entry("{gainers} goes up to {most}, {losers} down to {least}"),
    ),
    "robin_hood": (
        entry("Robin Hood"),
        entry("The biggest stack shares with the empty seats"),
        entry("{losers} gives a chip to {gainers}"),
    ),
    "second_wind": (
        entry("Second wind"),
        entry("The pot gives the empty seats a chip each"),
        entry("The pot gives a chip to {gainers}"),
    ),
}


@dataclass(frozen=True)
class Card:
    """One that has been drawn."""

    name: str
    before: State
    transfers: tuple[Transfer, ...]

    @cached_property
    def gains(self) -> Counter[str]:
        gains = Counter[str]()
        for source, target, chips in self.transfers:
            gains[source or ""] -= chips
            gains[target or ""] += chips
        del gains[""]
        return gains

    @property
    def gainers(self) -> list[str]:
        """The biggest first."""
        return [player for player, _chips in (+self.gains).most_common()]

    @property
    def losers(self) -> list[str]:
        return [player for player, _chips in (-self.gains).most_common()]

    @property
    def title(self) -> str:
        return _(_WORDS[self.name][0])

    @property
    def rule(self) -> str:
        return _(_WORDS[self.name][1])

    def outcome(self, guests: Mapping[str, Guest]) -> str:
        named = _MOST_NAMED - (min(len(self.gainers), len(self.losers)) > 1)
        return _(_WORDS[self.name][2]).format(
            gainers=_some_of([guests[player].name for player in self.gainers], named),
            losers=_some_of([guests[player].name for player in self.losers], named),
            most=max(self.before.chips),
            least=min(self.before.chips),
        )


def _some_of(names: Sequence[str], most: int) -> str:
    if len(names) <= most:
        return formats.listed(names)
    return counted(
        "{name} and {count} other", "{name} and {count} others", len(names) - 1, name=names[0]
    )


def turns_to_go(state: State) -> int | None:
    """None once no card can come."""
    return Surprises().turns_to_go(state)


def roll_of(move: Move) -> Move:
    """The turn up to where it stopped for a card, or all of it."""
    for count, moment in enumerate(moments(move.before, move.events), 1):
        if isinstance(moment.event, events.DrawAsked):
            return Move(move.before, move.events[:count], moment.after)
    return move


def card_of(move: Move) -> Card | None:
    drawn = next((event for event in move.events if isinstance(event, SurpriseDrawn)), None)
    if drawn is None:
        return None
    transfers = list[Transfer]()
    for event in move.events:
        match event:
            case ChipsMoved(player, to, chips):
                transfers.append((player, to, chips))
            case PotFed(player):
                transfers.append((player, None, 1))
            case PotShared(player):
                transfers.append((None, player, 1))
    return Card(drawn.card, roll_of(move).after, tuple(transfers))


def opener(game: Game, guests: Mapping[str, Guest]) -> str:
    """Who opens the latest present: whoever has gone longest without rolling.

    While everyone rolls, that would be the same guest each time, so nobody opens two running.
    Seats that play themselves open their own presents, and no others.
    """
    waiting, roller, chosen = list(_from_the_first_roller(game.start)), "", ""
    for event in game.events:
        match event:
            case events.DiceRolled(roller) | events.PlayerJoined(roller):
                waiting = [*(who for who in waiting if who != roller), roller]
            case events.PlayerLeft(player):
                waiting.remove(player)
            case events.DrawAsked():
                is_robot = guests[roller].plays_itself
                alike = (who for who in waiting if guests[who].plays_itself == is_robot)
                chosen = next((who for who in alike if who != chosen), roller)
    return chosen


def _from_the_first_roller(start: State) -> tuple[str, ...]:
    first = start.players.index(start.roller or "")
    return start.players[first:] + start.players[:first]


def invitation(opener: Guest) -> str:
    return _("{name}, open the present!").format(name=opener.name)
