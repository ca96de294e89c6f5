"""Short things that the game says in more than one place."""

import re
from collections.abc import Mapping

from lcr_game.base.language import _, counted
from lcr_game.engine import Event, Face, GameError, Rules, ThreeWilds, events
from lcr_game.engine.errors import REFUSALS
from lcr_game.party.guests import Guest
from lcr_game.party.stakes import Stakes


def chips(count: int) -> str:
    return counted("{count} chip", "{count} chips", count)


def turns(count: int) -> str:
    return counted("{count} turn", "{count} turns", count)


def wins(count: int) -> str:
    return counted("{count} win", "{count} wins", count)


def worth(count: int, stakes: Stakes) -> str:
    """Empty where chips stand for nothing."""
    return stakes.format(stakes.worth(count)) if stakes else ""


def refusal(error: ValueError, guests: Mapping[str, Guest]) -> str:
    """The engine refuses in English, and knows players by their ids."""
    if not (isinstance(error, GameError) and error.code):
        return str(error)
    fields = dict(error.fields)
    if (player := str(fields.get("player"))) in guests:
        fields["player"] = guests[player].name
    return _(REFUSALS[error.code]).format(**fields)


def die_told(event: Event, guests: Mapping[str, Guest]) -> str:
    """What one die does, in the words that stand beside it."""
    match event:
        case events.ChipPassed(to=neighbour):
            return _("to {name}").format(name=guests[neighbour].name)
        case events.ChipPotted():
            return _("to the pot")
        case events.ChipTaken(target=target):
            return _("from {name}").format(name=guests[target].name)
        case events.WildLapsed():
            return _("none to take")
        case events.PotTaken():
            return _("takes the pot")
        case events.GameWon():
            return _("wins it all")
    return _("keeps one")


FACE_MEANINGS = {
    Face.LEFT: "Pass a chip to your left",
    Face.CENTER: "Put a chip in the pot",
    Face.RIGHT: "Pass a chip to your right",
    Face.WILD: "Take anyone's chip",
    Face.DOT: "Keep a chip",
}
THREE_WILDS = {ThreeWilds.POT: "take the pot", ThreeWilds.WIN: "win at once"}
_MOST_STACKS_LISTED = 16


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def with_names(message: str, guests: Mapping[str, Guest]) -> str:
    """The engine's refusals speak of players by their ids."""
    return re.sub(
        r"\w+", lambda word: guests[word[0]].name if word[0] in guests else word[0], message
    )


def house_rules(rules: Rules) -> list[str]:
    wins_at_once = rules.wild and rules.three_wilds == ThreeWilds.WIN
    in_force = {
        "Ordinary dice": rules.pips is not None,
        "Wild": rules.wild,
        "3 wilds win": wins_at_once,
        "Final roll": rules.final_roll,
    }
    return [name for name, is_on in in_force.items() if is_on]


def how_to_win(rules: Rules) -> str:
    if rules.final_roll:
        return "Last one with chips? Roll without passing any, and you win the pot!"
    return "The last one with chips wins the pot!"
