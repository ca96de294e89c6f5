"""Three of one letter are not carried out: the roller takes the pot."""

from lcr_game.engine import events as ev
from lcr_game.engine.house_rules.rule import HouseRule
from lcr_game.engine.rules import MAX_DICE, Face, RuleStage
from lcr_game.engine.state import State
from lcr_game.engine.wording import entry

_TRIPLES = {(face,) * MAX_DICE for face in (Face.LEFT, Face.CENTER, Face.RIGHT)}


class Triples(HouseRule):
    name = "triples"
    stage = RuleStage.DICE
    title = entry("Triples")
    summary = entry("Three of a kind, but not dots, take the pot, and play goes on.")
    upset = entry("A triple!")
    goes_by_the_roll = True

    def amend(self, state: State, event: ev.Event, following: list[ev.Event]) -> list[ev.Event]:
        if isinstance(event, ev.DiceRolled) and event.faces in _TRIPLES:
            return [ev.PotTaken(event.player, state.pot), ev.TurnEnded(event.player)]
        return following
