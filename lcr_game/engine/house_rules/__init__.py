"""The registry. Set-up, the flags, the rules page, the labels and the saves are built from it."""

from inspect import getmodule

from lcr_game.engine import events
from lcr_game.engine.house_rules.final_roll import FinalRoll
from lcr_game.engine.house_rules.ordinary_dice import OrdinaryDice
from lcr_game.engine.house_rules.quick_dice import QuickDice
from lcr_game.engine.house_rules.rule import HouseRule
from lcr_game.engine.house_rules.surprises import Surprises
from lcr_game.engine.house_rules.triples import Triples
from lcr_game.engine.house_rules.wild import Wild
from lcr_game.engine.rules import Rules

__all__ = ["REGISTRY", "HouseRule", "event_kinds", "in_force", "named"]

# In the order that they are offered and listed, which has no bearing on play.
REGISTRY: list[HouseRule] = [
    OrdinaryDice(),
    QuickDice(),
    Triples(),
    Wild(),
    FinalRoll(),
    Surprises(),
]


def in_force(rules: Rules) -> list[HouseRule]:
    on = [rule for rule in rules.by_stage if isinstance(rule, HouseRule)]
    return sorted(on, key=lambda rule: REGISTRY.index(rule) if rule in REGISTRY else len(REGISTRY))


def named(name: str) -> HouseRule | None:
    return next((rule for rule in REGISTRY if rule.name == name), None)


def event_kinds() -> list[type[events.Event]]:
    """Every class of event that can happen: the engine's, and those in a registered rule's file."""
    homes = [events, *map(type, REGISTRY), *map(getmodule, map(type, REGISTRY))]
    found = dict.fromkeys(k for home in homes for k in vars(home).values() if isinstance(k, type))
    bases = (events.Event, events.RuleEvent)
    return [kind for kind in found if issubclass(kind, events.Event) and kind not in bases]
