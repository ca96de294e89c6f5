"""One dot becomes a wild, which takes a chip from anyone."""

from dataclasses import replace

from lcr_game.engine import classic
from lcr_game.engine import events as ev
from lcr_game.engine.house_rules.rule import Choice, HouseRule, RuleOption
from lcr_game.engine.rules import MAX_DICE, NUMBERS, Face, Rules, RuleStage, ThreeWilds
from lcr_game.engine.state import State
from lcr_game.engine.wording import entry

_MEANINGS = {ThreeWilds.POT: entry("take the pot"), ThreeWilds.WIN: entry("win at once")}
_NOTES = {
    ThreeWilds.POT: entry("Three wilds take the pot!"),
    ThreeWilds.WIN: entry("Three wilds win at once!"),
}


class Wild(HouseRule):
    name = "wild"
    stage = RuleStage.DICE
    title = entry("Wild")
    summary = entry("One face is wild: take a chip from anyone.")
    upset = entry("Three wilds!")
    mark = Face.WILD
    goes_by_the_roll = True

    def switched(self, rules: Rules, is_on: bool) -> Rules:
        if pips := rules.pips:
            taken = (pips.left, pips.center, pips.right)
            pips = replace(pips, wild=next(n for n in (pips.wild, *NUMBERS) if n not in taken))
        return replace(rules, wild=is_on, pips=pips)

    def choices(self, rules: Rules) -> list[Choice]:
        options = tuple(
            RuleOption(meaning.value, words, replace(rules, three_wilds=meaning))
            for meaning, words in _MEANINGS.items()
        )
        return [Choice("three_wilds", entry("Three wilds"), options)]

    def titles(self, rules: Rules) -> list[str]:
        wins_at_once = rules.three_wilds == ThreeWilds.WIN
        return [self.title, entry("3 wilds win")] if wins_at_once else [self.title]

    def notes(self, rules: Rules) -> list[str]:
        return [_NOTES[rules.three_wilds]]

    def amend(self, state: State, event: ev.Event, following: list[ev.Event]) -> list[ev.Event]:
        match event:
            case ev.DiceRolled(player, faces) if Face.WILD in faces:
                plain = [classic.carry_out(state, player, f) for f in faces if f != Face.WILD]
                return [*plain, ev.WildsCameUp(player, faces.count(Face.WILD))]
            case ev.WildsCameUp(player, count) if count == MAX_DICE:
                if state.rules.three_wilds == ThreeWilds.WIN:
                    return [ev.GameWon(player, state.total_chips)]
                return [ev.PotTaken(player, state.pot), ev.TurnEnded(player)]
            case ev.WildsCameUp(player) | ev.ChipTaken(player) | ev.WildLapsed(player):
                return [*following, _next_wild(state, player)]
        return following


def _next_wild(state: State, player: str) -> ev.Event:
    if not state.wilds_due:
        return ev.TurnEnded(player)
    match state.candidates:
        case ():
            return ev.WildLapsed(player)
        case (only,):
            return ev.ChipTaken(player, only)
        case candidates:
            return ev.ChoiceAsked(player, candidates)
