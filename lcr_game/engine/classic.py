"""The classic rules: which events each event sets off."""

from lcr_game.engine import events as ev
from lcr_game.engine.rules import Face
from lcr_game.engine.state import State

# These mean the same whichever rule sets them off, so they carry no cause.
ROUTINE = (ev.ChipPassed, ev.ChipPotted, ev.ChipKept, ev.TurnEnded, ev.SeatsSkipped, ev.TurnBegan)


def follow(state: State, event: ev.Event) -> list[ev.Event]:
    """`state` is the table with `event` already applied."""
    match event:
        case ev.DiceRolled(player, faces):
            return [carry_out(state, player, face) for face in faces] + [ev.TurnEnded(player)]
        case ev.TurnBegan() | ev.ChipKept() | ev.ChipPotted():  # common, so spared the cases below
            return []
        case ev.ChipPassed(to=neighbour) if state.chips_of(neighbour) == 1:
            return [ev.CameBack(neighbour)]
        case ev.TurnEnded() | ev.PlayerJoined() | ev.PlayerLeft():
            if (winner := sole_survivor(state)) is not None:
                return [ev.GameWon(winner, state.total_chips)]
            if not any(state.chips):  # only a house rule lets the last chip go
                return [ev.PotCarriedOver(state.rules.starting_chips)]
            return next_turn(state)
        case ev.PotCarriedOver():
            return next_turn(state)
    return []


def carry_out(state: State, player: str, face: Face) -> ev.Event:
    match face:
        case Face.LEFT:
            return ev.ChipPassed(player, state.left_of(player), face)
        case Face.RIGHT:
            return ev.ChipPassed(player, state.right_of(player), face)
        case Face.CENTER:
            return ev.ChipPotted(player)
    return ev.ChipKept(player)


def sole_survivor(state: State) -> str | None:
    if len(state.players) == 1:
        return state.players[0]
    return state.holders[0] if state.chips.count(0) == len(state.chips) - 1 else None


def next_turn(state: State) -> list[ev.Event]:
    """Play passes to the first holder left of where the last roller sat."""
    if state.chips[beside := (state.last_seat + 1) % len(state.players)]:
        return [ev.TurnBegan(state.players[beside])]
    seats = state.seats_after(state.last_seat)
    gap = next(steps for steps, seat in enumerate(seats) if state.chips[seat])
    skipped = tuple(state.players[seat] for seat in seats[:gap])
    return [ev.SeatsSkipped(skipped), ev.TurnBegan(state.players[seats[gap]])]
