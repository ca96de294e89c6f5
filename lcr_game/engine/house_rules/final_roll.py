"""A sole holder has not won until they roll and keep every chip."""

from dataclasses import replace

from lcr_game.engine import classic
from lcr_game.engine import events as ev
from lcr_game.engine.house_rules.rule import HouseRule
from lcr_game.engine.rules import Face, Rules
from lcr_game.engine.state import State
from lcr_game.engine.wording import entry


class FinalRoll(HouseRule):
    name = "final_roll"
    title = entry("Final roll")
    summary = entry("The last one with chips must roll once more, and keep them all, to win.")
    how_to_win = entry("Last one with chips? Roll without passing any, and you win the pot!")
    stakes_warning = entry("With the final roll, everyone may have to pay in again.")
    goes_by_the_roll = True
    lengthens = 2

    def is_on(self, rules: Rules) -> bool:
        return rules.final_roll

    def switched(self, rules: Rules, is_on: bool) -> Rules:
        return replace(rules, final_roll=is_on)

    def labels(self, rules: Rules) -> list[str]:
        return [entry("Final-roll rule")]  # "Final roll" would read as news

    def notes(self, rules: Rules) -> list[str]:
        return []

    def follow(self, state: State, event: ev.Event) -> list[ev.Event] | None:
        match event:
            case ev.DiceRolled(player, faces) if _wins(state, faces):
                kept = (ev.ChipKept(player) for _ in faces)
                return [*kept, ev.GameWon(player, state.total_chips)]
            case ev.TurnEnded() | ev.PlayerLeft() if len(state.players) > 1:
                if not any(state.chips):
                    return [ev.PotCarriedOver(state.rules.starting_chips)]
                return classic.next_turn(state)
            case ev.PotCarriedOver():
                return classic.next_turn(state)
        return None


def _wins(state: State, faces: tuple[Face, ...]) -> bool:
    return state.is_final_roll and set(faces) <= {Face.DOT, Face.WILD}
