"""What the coming roll could do, found by trying every roll on the rules themselves."""

from functools import lru_cache
from itertools import combinations_with_replacement, product

from lcr_game.engine.commands import Roll, Take
from lcr_game.engine.game import step
from lcr_game.engine.rules import Face
from lcr_game.engine.state import State


@lru_cache(maxsize=8)
def outcomes(state: State) -> dict[tuple[Face, ...], str | None]:
    """Each set of faces that may come up, and who then wins if the roller chooses well."""
    if not state.dice_due:
        return {}
    faces = [face for face in Face if face in state.rules.sides]
    rolls = combinations_with_replacement(faces, state.dice_due)
    return {roll: _winner_in_reach(step(state, Roll(roll))[0]) for roll in rolls}


def could_end(state: State) -> bool:
    return any(outcomes(state).values())


@lru_cache(maxsize=8)
def chance_of_ending(state: State) -> float:
    if not could_end(state):
        return 0
    winners, sides = outcomes(state), sorted(state.rules.sides, key=list(Face).index)
    rolls = [*product(range(len(sides)), repeat=state.dice_due)]
    return sum(bool(winners[tuple(sides[n] for n in sorted(roll))]) for roll in rolls) / len(rolls)


def _winner_in_reach(state: State) -> str | None:
    """Taking from the poorest first leaves the fewest holders."""
    while state.wilds_due:
        state, _ = step(state, Take(min(state.candidates, key=state.chips_of)))
    return state.winner
