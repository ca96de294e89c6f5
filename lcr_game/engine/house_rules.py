"""Where the house rules part from the classic ones. None means "as usual"."""

from lcr_game.engine import classic
from lcr_game.engine import events as ev
from lcr_game.engine.rules import MAX_DICE, Face, ThreeWilds
from lcr_game.engine.state import State


def follow_final_roll(state: State, event: ev.Event) -> list[ev.Event] | None:
    match event:
        case ev.DiceRolled(player, faces) if _wins_final_roll(state, faces):
            return [*(ev.ChipKept(player) for _ in faces), ev.GameWon(player, state.total_chips)]
        case ev.TurnEnded() | ev.PlayerLeft() if len(state.players) > 1:
            if not any(state.chips):
                return [ev.PotCarriedOver(state.rules.starting_chips)]
            return classic.next_turn(state)
        case ev.PotCarriedOver():
            return classic.next_turn(state)
    return None


def _wins_final_roll(state: State, faces: tuple[Face, ...]) -> bool:
    return state.is_final_roll and set(faces) <= {Face.DOT, Face.WILD}


def follow_wild(state: State, event: ev.Event) -> list[ev.Event] | None:
    match event:
        case ev.DiceRolled(player, faces) if Face.WILD in faces:
            plain = [classic.carry_out(state, player, face) for face in faces if face != Face.WILD]
            return [*plain, ev.WildsCameUp(player, faces.count(Face.WILD))]
        case ev.WildsCameUp(player, count) if count == MAX_DICE:
            if state.rules.three_wilds == ThreeWilds.WIN:
                return [ev.GameWon(player, state.total_chips)]
            return [ev.PotTaken(player, state.pot), ev.TurnEnded(player)]
        case ev.WildsCameUp(player) | ev.ChipTaken(player) | ev.WildLapsed(player):
            return [_next_wild(state, player)]
    return None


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
