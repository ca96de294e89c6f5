"""The rules in words. Those of a house rule are entries in its own file."""

from lcr_game.base.language import _, entry
from lcr_game.engine import Event, Face, Rules, house_rules

USUAL_WIN = entry("The last one with chips wins the pot!")
_FACE_MEANINGS = {
    Face.LEFT: entry("Pass a chip to your left"),
    Face.CENTER: entry("Put a chip in the pot"),
    Face.RIGHT: entry("Pass a chip to your right"),
    Face.WILD: entry("Take anyone's chip"),
    Face.DOT: entry("Keep a chip"),
}


def meaning(face: Face) -> str:
    return _(_FACE_MEANINGS[face])


def titles(rules: Rules) -> list[str]:
    return [_(title) for rule in house_rules.in_force(rules) for title in rule.titles(rules)]


def labels(rules: Rules) -> list[str]:
    return [_(label) for rule in house_rules.in_force(rules) for label in rule.labels(rules)]


def notes(rules: Rules) -> list[str]:
    return [_(note) for rule in house_rules.in_force(rules) for note in rule.notes(rules)]


def how_to_win(rules: Rules) -> str:
    ways = [rule.how_to_win for rule in house_rules.in_force(rules) if rule.how_to_win]
    return _(ways[-1]) if ways else _(USUAL_WIN)


def stakes_warning(rules: Rules) -> str:
    warnings = (rule.stakes_warning for rule in house_rules.in_force(rules))
    return _(next(filter(None, warnings), ""))


def upset(event: Event) -> str:
    """What is proclaimed when a rule hands over the pot or the game."""
    rule = house_rules.named(event.cause)
    return _(rule.upset or rule.title) if rule else ""
