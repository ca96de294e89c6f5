"""One dot becomes a second C, which halves a game."""

from lcr_game.engine.house_rules.rule import HouseRule
from lcr_game.engine.rules import Face
from lcr_game.engine.wording import entry


class QuickDice(HouseRule):
    name = "quick"
    title = entry("Quick dice")
    summary = entry("Two faces feed the pot, so a game takes half as long.")
    goes_by_the_roll = True
    lengthens = 0.5

    def recut(self, sides: tuple[Face, ...]) -> tuple[Face, ...]:
        highest = max(side for side, face in enumerate(sides) if face == Face.DOT)
        return (*sides[:highest], Face.CENTER, *sides[highest + 1 :])
