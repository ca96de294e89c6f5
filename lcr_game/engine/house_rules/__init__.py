"""The registry. Set-up, the flags, the rules page, the labels and the saves are built from it."""

from lcr_game.engine.house_rules.final_roll import FinalRoll
from lcr_game.engine.house_rules.ordinary_dice import OrdinaryDice
from lcr_game.engine.house_rules.quick_dice import QuickDice
from lcr_game.engine.house_rules.rule import HouseRule
from lcr_game.engine.house_rules.surprises import Surprises
from lcr_game.engine.house_rules.triples import Triples
from lcr_game.engine.house_rules.wild import Wild
from lcr_game.engine.rules import Rules

__all__ = ["REGISTRY", "HouseRule", "in_force", "named"]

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
