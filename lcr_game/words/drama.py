"""When the game slows down, and what it proclaims."""

from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from lcr_game.base.language import _
from lcr_game.engine import Face, Game, State, events, outlook
from lcr_game.engine.history import moments
from lcr_game.party.games.played import Move

_NARROW_FIELD = 3
_REAL_CHANCE = 0.1
_SUSPENSE_LASTS = 6  # turns, so that a chip passed to a third guest and back doesn't break it


def is_showdown(state: State) -> bool:
    return state.winner is None and len(state.holders) == 2 < len(state.players)


def is_tense(state: State) -> bool:
    """Whether the coming roll may decide the game. It knows the position, never the result.

    In a wide field only a fluke can, such as three wilds, and the room doesn't wait for those.
    """
    return len(state.holders) <= _NARROW_FIELD and not state.draw_due and outlook.could_end(state)


def is_decisive(state: State) -> bool:
    """Whether the coming roll has a real chance of ending the game. With three rivals none has."""
    is_narrow = len(state.holders) <= 2 and is_tense(state)
    return is_narrow and outlook.chance_of_ending(state) >= _REAL_CHANCE


def _raises_suspense(state: State) -> bool:
    """Even the first roll of a duel is decisive, so a duel must first have a pot to play for."""
    is_ripe = len(state.players) > 2 or 3 * state.pot >= state.total_chips
    return is_ripe and is_decisive(state)


def is_in_suspense(state: State, raised_at: int | None) -> bool:
    """Once a roll has raised it, at that turn, it holds until the field has opened up again."""
    is_held = raised_at is not None and (
        len(state.holders) <= 2 or state.turns - raised_at <= _SUSPENSE_LASTS
    )
    return is_held or _raises_suspense(state)


def rivals(state: State, on_the_right: frozenset[str]) -> tuple[str | None, str | None]:
    """Who stands on the left and on the right, for a decisive roll."""
    first, *second = sorted(state.holders, key=on_the_right.__contains__)
    if second:
        return first, second[0]
    return (None, first) if first in on_the_right else (first, None)


def tension(state: State) -> int:
    """From 0 to 2, as the field narrows."""
    left, seats = len(state.holders), len(state.players)
    if left <= min(_NARROW_FIELD, max(2, seats - 2)) and state.pot:
        return 2
    return int(2 * state.pot >= state.total_chips or 2 * left <= seats)


def deciding_faces(state: State) -> tuple[str | None, set[Face]]:
    """The largest set of faces on which, if every die shows one, a certain player wins."""
    outcomes = outlook.outcomes(state)
    faces = [face for face in Face if face in state.rules.sides]
    for size in reversed(range(1, len(faces))):
        for chosen in combinations(faces, size):
            winners = {
                outcomes[roll] for roll in combinations_with_replacement(chosen, state.dice_due)
            }
            if len(winners) == 1 and None not in winners:
                return winners.pop(), set(chosen)
    return None, set()


class Headline(NamedTuple):
    words: str
    players: tuple[str, ...]


def _climax(before: State, after: State) -> int | None:
    """The number of holders, when a move has narrowed the field to so few."""
    left = len(after.holders)
    is_narrower = left < len(before.holders) and left <= _NARROW_FIELD
    return left if after.winner is None and not after.wilds_due and is_narrower else None


class Shape:
    """What a game has been through. Each climax is proclaimed once, and suspense wears thin."""

    def __init__(self, game: Game) -> None:
        self.decisive_rolls = 0
        self.suspense_raised_at: int | None = None  # the latest such turn, while it holds
        self.on_the_right = frozenset[str]()
        self._rivals: tuple[str, ...] = ()
        self._narrowest = _NARROW_FIELD + 1
        before = game.start
        for moment in moments(game.start, game.events):
            if isinstance(moment.event, events.TurnBegan):
                self.headline(Move(before, (), moment.after))
                before = moment.after

    def headline(self, move: Move) -> Headline | None:
        """Call once for each finished turn."""
        self.decisive_rolls += is_decisive(move.before)
        if _raises_suspense(move.before):
            self.suspense_raised_at = move.before.turns
        elif not is_in_suspense(move.before, self.suspense_raised_at):
            self.suspense_raised_at = None
        for state in filter(is_decisive, (move.before, move.after)):
            self._take_sides(state)
        left, holders = _climax(move.before, move.after), move.after.holders
        if left is None or left >= self._narrowest:
            return None
        self._narrowest = left
        return Headline(
            _("Three have chips!") if left == _NARROW_FIELD else _("Showdown!"), holders
        )

    def _take_sides(self, state: State) -> None:
        """Whoever stays in keeps their side, and a newcomer takes the other."""
        left, right = rivals(state, self.on_the_right)
        if left and right and len(stayers := {left, right} & {*self._rivals}) == 1:
            (stayer,), (newcomer,) = stayers, {left, right} - stayers
            left, right = (newcomer, stayer) if stayer in self.on_the_right else (stayer, newcomer)
        self.on_the_right = self.on_the_right - {left} | ({right} if right else set())
        self._rivals = state.holders
