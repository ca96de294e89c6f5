"""A sole holder has not won until they roll and keep every chip."""

from dataclasses import replace

from lcr_game.engine import classic
from lcr_game.engine import events as ev
from lcr_game.engine.house_rules.rule import HouseRule
from lcr_game.engine.rules import Face, Rules, RuleStage
from lcr_game.engine.state import State
from lcr_game.engine.wording import entry


class FinalRoll(HouseRule):
    name = "final_roll"
    stage = RuleStage.ENDING
    title = entry("Final roll")
    summary = entry("The last one with chips must roll once more, and keep them all, to win.")
    how_to_win = entry("Last one with chips? Roll without passing any, and you win the pot!")
    stakes_warning = entry("With the final roll, everyone may have to pay in again.")
    goes_by_the_roll = True
    lengthens = 2

    def labels(self, rules: Rules) -> list[str]:
        return [entry("Final-roll rule")]  # "Final roll" would read as news

    def notes(self, rules: Rules) -> list[str]:
        return []

    def amend(self, state: State, event: ev.Event, following: list[ev.Event]) -> list[ev.Event]:
        match event:
            case ev.DiceRolled(player, faces) if _wins(state, faces):
                kept = (ev.ChipKept(player) for _ in faces)
                return [*kept, ev.GameWon(player, state.total_chips)]
            case ev.TurnEnded() | ev.PlayerLeft() if len(state.players) > 1:
                match following:
                    case [*before, ev.GameWon()]:
                        return [*before, *classic.next_turn(state)]
                    case [*before, ev.PotCarriedOver() as carried]:
                        return [*before, replace(carried, cause=self.name)]
        return following


def _wins(state: State, faces: tuple[Face, ...]) -> bool:
    return state.is_final_roll and set(faces) <= {Face.DOT, Face.WILD}
