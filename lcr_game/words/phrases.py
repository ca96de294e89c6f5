"""What the game says about the rules and what happens, on screen and as text."""

import re
from collections.abc import Iterator, Mapping

from lcr_game.engine import Event, Face, Game, Rules, State, ThreeWilds, events
from lcr_game.party.guests import Guest
from lcr_game.party.ledger import Payment
from lcr_game.party.stakes import StakeKind, Stakes

FACE_NAMES = {
    Face.LEFT: "Left",
    Face.CENTER: "Center",
    Face.RIGHT: "Right",
    Face.WILD: "Wild",
    Face.DOT: "Keep",
}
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


def payment(owed: Payment, currency: Stakes) -> str:
    verb = "pays" if currency.kind == StakeKind.MONEY else "gives"
    return f"{owed.payer.name} {verb} {owed.payee.name} {currency.format(owed.amount)}"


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


def die_told(event: Event, guests: Mapping[str, Guest]) -> str:
    """What one die does, in the words that stand beside it."""
    match event:
        case events.ChipPassed(to=neighbour):
            return f"to {guests[neighbour].name}"
        case events.ChipPotted():
            return "to the pot"
        case events.ChipTaken(target=target):
            return f"from {guests[target].name}"
        case events.WildLapsed():
            return "none to take"
        case events.PotTaken():
            return "takes the pot"
    return "keeps one"


def narration(game: Game, guests: Mapping[str, Guest], stakes: Stakes) -> Iterator[str]:
    state = game.start
    yield f"Left Right Center: {', '.join(house_rules(state.rules)) or 'classic rules'}"
    yield _table(state, guests)
    for event in game.events:
        if isinstance(event, events.DiceRolled):
            rolled = " ".join(map(str, event.pips) if event.pips else event.faces)
            final = ", the final roll" if state.is_final_roll else ""
            yield f"\nTurn {state.turns + 1}{final}: {guests[event.player].name} rolls {rolled}"
        state = state.after(event)
        if isinstance(event, events.TurnEnded):
            yield f"  {_table(state, guests)}"
        elif line := _told(event, guests):
            yield f"  {line}"
    if state.winner is not None:
        worth = f" ({stakes.format(stakes.worth(state.total_chips))})" if stakes else ""
        prize = count(state.total_chips, "chip") + worth
        yield f"\n{guests[state.winner].name} wins {prize} after {count(state.turns, 'turn')}!"
    elif state.roller is not None:
        yield f"\n{guests[state.roller].name} is next to roll."


def _told(event: Event, guests: Mapping[str, Guest]) -> str:
    match event:
        case events.ChipPassed(face=face):
            return f"{face}: a chip {die_told(event, guests)}"
        case events.ChipPotted():
            return f"C: a chip {die_told(event, guests)}"
        case events.ChipKept():
            return die_told(event, guests)
        case events.ChipTaken() | events.WildLapsed() | events.PotTaken():
            return f"W: {die_told(event, guests)}"
        case events.CameBack(player):
            return f"{guests[player].name} is back in!"
        case events.SeatsSkipped(players) if len(players) > _MOST_STACKS_LISTED:
            return f"Skipping {len(players)} players with no chips"
        case events.SeatsSkipped(players):
            return f"Skipping {listed([guests[player].name for player in players])}: no chips"
        case events.PotCarriedOver(each):
            return f"Nobody holds a chip: the pot stays, and everyone gets {each} more"
    return ""


def _table(state: State, guests: Mapping[str, Guest]) -> str:
    if len(state.players) > _MOST_STACKS_LISTED:
        return f"{len(state.holders)} of {len(state.players)} hold chips; pot {state.pot}"
    seats = zip(state.players, state.chips, strict=True)
    return ", ".join(f"{guests[who].name} {chips}" for who, chips in seats) + f"; pot {state.pot}"
