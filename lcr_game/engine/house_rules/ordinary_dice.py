"""Pips in place of letters. `Rules.pips` holds which number means which face."""

from dataclasses import asdict, replace

from lcr_game.engine.house_rules.rule import Choice, HouseRule, RuleOption
from lcr_game.engine.rules import NUMBERS, PipMapping, Rules
from lcr_game.engine.wording import entry


class OrdinaryDice(HouseRule):
    name = "pips"
    title = entry("Ordinary dice")
    summary = entry("Numbers stand for left, center and right.")
    has_flags = False  # --dice and --mapping have a form of their own
    keeps_classic_odds = True
    goes_by_the_roll = True
    lengthens = 1

    def switched(self, rules: Rules, is_on: bool) -> Rules:
        return replace(rules, pips=PipMapping() if is_on else None)

    def choices(self, rules: Rules) -> list[Choice]:
        """Numbers in use are passed over, so an impossible mapping can't be chosen."""
        pips = rules.pips or PipMapping()
        numbers = {face: n for face, n in asdict(pips).items() if face != "wild" or rules.wild}
        return [
            Choice(
                face,
                face[0].upper(),
                tuple(
                    RuleOption(str(n), str(n), replace(rules, pips=replace(pips, **{face: n})))
                    for n in NUMBERS
                    if n == number or n not in numbers.values()
                ),
            )
            for face, number in numbers.items()
        ]

    def labels(self, rules: Rules) -> list[str]:
        return []  # the key to the dice shows it

    def notes(self, rules: Rules) -> list[str]:
        return []
