"""When the game slows down, and what it calls out."""

import random
from collections.abc import Mapping
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from lcr_game.base.language import _, entry
from lcr_game.engine import Face, Game, State, events, outlook
from lcr_game.engine.history import moments
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.guests import Guest
from lcr_game.party.host import Move

_LINES = {
    "comeback": [
        entry("{name} is back in!"),
        entry("Welcome back, {name}!"),
        entry("Never count {name} out!"),
        entry("A gift for {name}!"),
        entry("Here comes {name}!"),
        entry("Look who's back: {name}!"),
        entry("{name} rides again!"),
        entry("Just in time, {name}!"),
        entry("Good to see you, {name}!"),
    ],
    "double comeback": [
        entry("Two are back in!"),
        entry("Double comeback!"),
        entry("Both neighbours are back!"),
    ],
    "triple dot": [
        entry("Keeps all three!"),
        entry("Safe and sound!"),
        entry("Not one chip lost!"),
        entry("Steady hands, {name}!"),
        entry("A perfect roll!"),
        entry("Nicely done, {name}!"),
    ],
    "triple pass": [
        entry("So generous, {name}!"),
        entry("Three for one neighbour!"),
        entry("What a present!"),
    ],
    "triple pot": [
        entry("Three for the pot!"),
        entry("The pot says thank you!"),
        entry("Plink, plink, plink!"),
    ],
    "triple wild": [entry("Three wilds!"), entry("Wild, wild, wild!")],
    "big pot": [
        entry("What a pot!"),
        entry("That pot is getting heavy!"),
        entry("{pot} in the pot!"),
        entry("Look at that pot!"),
    ],
    "showdown": [
        entry("Who will it be?"),
        entry("Just two left!"),
        entry("Head to head!"),
        entry("Down to two!"),
    ],
    "final roll": [
        entry("Final roll, {name}!"),
        entry("One roll to win, {name}!"),
        entry("All eyes on {name}!"),
    ],
    "carry over": [
        entry("Nobody wins yet! The pot stays."),
        entry("The pot stays. New chips for all!"),
    ],
}
_TRIPLES = {
    Face.DOT: "triple dot",
    Face.LEFT: "triple pass",
    Face.RIGHT: "triple pass",
    Face.CENTER: "triple pot",
    Face.WILD: "triple wild",
}
_SWOLLEN = (0.5, 0.75)
_NARROW_FIELD, _CHANCES_FIELD = 3, 4


def is_showdown(state: State) -> bool:
    return state.winner is None and len(state.holders) == 2


def is_tense(state: State) -> bool:
    """Whether the coming roll may decide the game. It knows the position, never the result.

    In a wide field only a fluke can, such as three wilds, and the room doesn't wait for those.
    """
    return len(state.holders) <= _NARROW_FIELD and outlook.could_end(state)


def chances_matter(state: State) -> bool:
    """Until chips have moved and few hold any, they are nearly flat."""
    has_moved = set(state.chips) != {state.rules.starting_chips}
    return has_moved and len(state.holders) <= _CHANCES_FIELD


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
        self.tense_rolls = 0
        self._narrowest = _NARROW_FIELD + 1
        before = game.start
        for moment in moments(game.start, game.events):
            if isinstance(moment.event, events.TurnBegan):
                self.headline(Move(before, (), moment.after))
                before = moment.after

    def headline(self, move: Move) -> Headline | None:
        """Call once for each finished turn."""
        self.tense_rolls += is_tense(move.before)
        left, holders = _climax(move.before, move.after), move.after.holders
        if left is None or left >= self._narrowest:
            return None
        self._narrowest = left
        return Headline(
            {1: _("Final roll!"), 2: _("Showdown!"), 3: _("Three left!")}[left], holders
        )


class Announcer:
    """Uses every line of a kind before any comes round again."""

    def __init__(self, source: random.Random) -> None:
        self._source = source
        self._unused: dict[str, list[str]] = {}

    def call_out(self, move: Move, guests: Mapping[str, Guest]) -> str:
        """The one thing most worth saying about a move, if anything is."""
        kind, player = _highlight(move)
        if not kind:
            return ""
        if not self._unused.get(kind):
            self._unused[kind] = self._source.sample(_LINES[kind], len(_LINES[kind]))
        name = guests[player].name if player else ""
        return _(self._unused[kind].pop()).format(name=name, pot=move.after.pot)


def _highlight(move: Move) -> tuple[str, str | None]:
    before, after = move.before, move.after
    first = move.events[0]
    faces = first.faces if isinstance(first, events.DiceRolled) else ()
    triple = _TRIPLES[faces[0]] if len(faces) == MAX_DICE and len(set(faces)) == 1 else ""
    took_pot = any(isinstance(event, events.PotTaken) for event in move.events)
    back = [event.player for event in move.events if isinstance(event, events.CameBack)]
    total = after.total_chips
    candidates = [
        (triple, before.roller, triple == "triple wild"),
        ("", None, after.winner is not None or took_pot),
        ("carry over", None, any(isinstance(e, events.PotCarriedOver) for e in move.events)),
        ("final roll", after.roller, after.is_final_roll),
        ("showdown", None, _climax(before, after) == 2),
        ("double comeback", None, len(back) > 1),
        ("comeback", back[0] if back else None, bool(back)),
        (triple, before.roller, bool(triple)),
        ("big pot", None, any(before.pot < share * total <= after.pot for share in _SWOLLEN)),
    ]
    return next(((kind, player) for kind, player, applies in candidates if applies), ("", None))
