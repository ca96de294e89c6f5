"""Twists on the host's rules, which last one game, and which of them the cards offer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lcr_game.base.language import entry
from lcr_game.engine import Rules
from lcr_game.engine.house_rules.quick_dice import QuickDice
from lcr_game.engine.house_rules.surprises import Surprises
from lcr_game.engine.house_rules.wild import Wild
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games.evening import Evening
from lcr_game.party.programme import Fixture
from lcr_game.party.settings import Settings
from lcr_game.planning import lengths
from lcr_game.planning.suggesting import is_harmless

_MOST_OFFERED = 2
_LONGEST = 1.5  # times as many turns as the host's rules take


class Twist(NamedTuple):
    name: str  # as it is saved
    title: str
    line: str
    applied_to: Callable[[Rules], Rules]
    example: str  # the faces of the roll that teaches it
    fewest_players: int = MIN_PLAYERS


# In the order that they are offered.
TWISTS = (
    Twist(
        Surprises.name,
        Surprises.title,
        entry("Open a present, and chips fly!"),
        partial(Surprises().switched, is_on=True),
        "L",
        fewest_players=4,
    ),
    Twist(
        Wild.name,
        Wild.title,
        entry("A lucky roll takes anyone's chip!"),
        partial(Wild().switched, is_on=True),
        "W",
    ),
    Twist(
        QuickDice.name,
        QuickDice.title,
        entry("The pot fills twice as fast!"),
        partial(QuickDice().switched, is_on=True),
        "CC",
    ),
    Twist(
        "one_chip",
        entry("One chip each"),
        entry("Just one chip. Hold on to it!"),
        partial(replace, starting_chips=1),
        ".",
    ),
)


def named(name: str) -> Twist:
    return next(twist for twist in TWISTS if twist.name == name)


def playable(usual: Fixture, evening: Evening, settings: Settings) -> list[Twist]:
    """However long they take. Those not played tonight are first, and the latest played is last."""
    last_played = {game.start.twist: game.start.number for game in evening.games}
    suited = (twist for twist in TWISTS if _suits(twist, usual, settings))
    return sorted(suited, key=lambda twist: last_played.get(twist.name, 0))


def offered(candidates: list[Twist], usual: Fixture) -> list[Twist]:
    """The first that are short enough."""
    table = [len(usual.players)]
    most = _LONGEST * lengths.turns(table, usual.rules)
    short = [t for t in candidates if lengths.turns(table, t.applied_to(usual.rules)) <= most]
    return short[:_MOST_OFFERED]


def _suits(twist: Twist, usual: Fixture, settings: Settings) -> bool:
    before, after = usual.rules, twist.applied_to(usual.rules)
    is_a_change = after != before and len(usual.players) >= twist.fewest_players
    if settings.easy_to_see_and_hear and after.wild and not before.wild:
        return False  # A wild must be aimed, which is too much to ask of two buttons.
    return is_a_change and is_harmless(before, after, usual.stakes, real_dice=settings.real_dice)
