"""Fingerprints of whole games. Run as a script, it prints the pin."""

import hashlib
import json
from dataclasses import asdict
from itertools import product

from lcr_game.engine import (
    Dice,
    Game,
    Join,
    Leave,
    PipMapping,
    Rules,
    ThreeWilds,
    automatic_command,
)
from lcr_game.saving import codec

MIXES = [
    " ".join(filter(None, words))
    for words in product(
        ["", "quick"], ["", "triples"], ["", "wild", "wild win"], ["", "final"], ["", "pips"]
    )
]


def rules_of(mix):
    words = mix.split()
    return Rules(
        starting_chips=2,
        pips=PipMapping(left=2, wild=3) if "pips" in words else None,
        wild="wild" in words,
        three_wilds=ThreeWilds.WIN if "win" in words else ThreeWilds.POT,
        final_roll="final" in words,
        quick="quick" in words,
        triples="triples" in words,
    )


def fingerprint(mix):
    """The rules as they are stored, each event with its cause, and each table."""
    rules = rules_of(mix)
    seen = [codec.encode(rules), rules.sides]
    for seed in range(8):
        game, dice = Game("abcde"[: 2 + seed % 4], rules), Dice(seed)
        changes = {4: Join("z", 1), 9: Leave("b")} if seed % 2 else {}
        while (state := game.state).winner is None:
            change = not state.wilds_due and changes.pop(state.turns, None)
            happened = game.send(change or automatic_command(state, dice))
            seen += [(type(event).__name__, asdict(event)) for event in happened]
            seen += [game.state.chips, game.state.pot]
    return hashlib.sha256(json.dumps(seen, sort_keys=True).encode()).hexdigest()[:16]


if __name__ == "__main__":
    print(json.dumps({mix: fingerprint(mix) for mix in MIXES}, indent=1))
