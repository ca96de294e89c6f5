"""When the game slows down, and what it calls out."""

import random
from collections.abc import Mapping

from lcr_game.engine import Face, State, events
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.guests import Guest
from lcr_game.party.host import Move

_LINES = {
    "comeback": [
        "{name} is back in!",
        "Welcome back, {name}!",
        "Wake up, {name}!",
        "Never count {name} out!",
        "A gift for {name}!",
        "Here comes {name}!",
        "Look who's back: {name}!",
        "{name} rides again!",
        "Just in time, {name}!",
        "Good to see you, {name}!",
    ],
    "double comeback": ["Two are back in!", "Double comeback!", "Both neighbours wake up!"],
    "triple dot": [
        "Keeps all three!",
        "Safe and sound!",
        "Not one chip lost!",
        "Steady hands, {name}!",
        "A perfect roll!",
        "Nicely done, {name}!",
    ],
    "triple pass": ["So generous, {name}!", "Three for one neighbour!", "What a present!"],
    "triple pot": ["Three for the pot!", "The pot says thank you!", "Plink, plink, plink!"],
    "triple wild": ["Three wilds!", "Wild, wild, wild!"],
    "big pot": [
        "What a pot!",
        "That pot is getting heavy!",
        "{pot} in the pot!",
        "Look at that pot!",
    ],
    "showdown": ["Who will it be?", "Just two left!", "Head to head!", "Down to two!"],
    "final roll": ["Final roll, {name}!", "One roll to win, {name}!", "All eyes on {name}!"],
    "carry over": ["Nobody wins yet! The pot stays.", "The pot stays. New chips for all!"],
}
_TRIPLES = {
    Face.DOT: "triple dot",
    Face.LEFT: "triple pass",
    Face.RIGHT: "triple pass",
    Face.CENTER: "triple pot",
    Face.WILD: "triple wild",
}
_SWOLLEN = (0.5, 0.75)


def is_showdown(state: State) -> bool:
    return state.winner is None and len(state.holders) == 2


def could_end(state: State) -> bool:
    """Whether the coming roll may decide the game. It knows the position, never the result."""
    if state.roller is None or state.wilds_due:
        return False
    if state.rules.final_roll:
        return state.is_final_roll
    if not is_showdown(state):
        return False
    held = state.chips_of(state.roller)
    rival_holds = sum(state.chips) - held
    return held <= MAX_DICE or (state.rules.wild and rival_holds <= min(2, state.dice_due))


def headline(move: Move) -> str:
    """What is proclaimed once a move has brought the game to its climax."""
    if move.after.is_final_roll:
        return "Final roll!"
    return "Showdown!" if is_showdown(move.after) and not is_showdown(move.before) else ""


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
        return self._unused[kind].pop().format(name=name, pot=move.after.pot)


def _highlight(move: Move) -> tuple[str, str | None]:
    before, after = move.before, move.after
    first = move.events[0]
    faces = first.faces if isinstance(first, events.DiceRolled) else ()
    triple = _TRIPLES[faces[0]] if len(faces) == MAX_DICE and len(set(faces)) == 1 else ""
    back = [event.player for event in move.events if isinstance(event, events.CameBack)]
    total = after.total_chips
    candidates = [
        (triple, before.roller, triple == "triple wild"),
        ("", None, after.winner is not None),
        ("carry over", None, any(isinstance(e, events.PotCarriedOver) for e in move.events)),
        ("final roll", after.roller, after.is_final_roll),
        ("showdown", None, bool(headline(move))),
        ("double comeback", None, len(back) > 1),
        ("comeback", back[0] if back else None, bool(back)),
        (triple, before.roller, bool(triple)),
        ("big pot", None, any(before.pot < share * total <= after.pot for share in _SWOLLEN)),
    ]
    return next(((kind, player) for kind, player, applies in candidates if applies), ("", None))
