"""Short ways to set up games."""

from dataclasses import replace
from itertools import product

from lcr_game.engine import Game, PipMapping, Roll, Rules, Take, ThreeWilds, step
from lcr_game.party.people.guests import Guest

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
FAMILY = [
    *("Grandma", "Uncle Ray", "Zoë", "José", "Mia", "Бабушка", "Dad", "Nguyễn"),
    *("Aunt Carol", "Theo", "Mom", "Grandpa", "Lily", "Sam", "Christopher", "Great-aunt Jo"),
]
_FIRST_NAMES = """Olivia Liam Emma Noah Charlotte Mateo Amelia Elijah Sophia Sebastian Isabella
Benjamin Ava Christopher Mia Theodore Emma Muhammad Harper Alexander Priya Jackson Valentina Wei
Gabriella Oluwaseun Zoë Maximilian Aaliyah Finn Margaret Raj Stephanie Tom Jennifer Kwame Alexandra
Luis Bernadette Hiroshi"""
_SURNAMES = """Johnson Nguyen Rodriguez Patel Fitzgerald Garcia O'Connor Washington Kowalski
Hernandez Montgomery Lee Thompson Papadopoulos Chen Williams Schneider Al-Farsi Anderson
Richardson"""
OFFICE = [" ".join(name) for name in zip(_FIRST_NAMES.split(), 2 * _SURNAMES.split(), strict=True)]
# Exact values for three chips: rolling turns, and each seat's chance of winning.
EXACT = {
    3: (17.5159, [0.306843, 0.328019, 0.365138]),
    4: (28.9454, [0.239258, 0.243180, 0.255345, 0.262217]),
    5: (39.7020, [0.193707, 0.193808, 0.199938, 0.206322, 0.206225]),
}
EVERY_RULES = [
    Rules(pips=pips, wild=three is not None, three_wilds=three or ThreeWilds.POT, final_roll=final)
    for pips, three, final in product(
        [None, PipMapping(), PipMapping(left=1, center=2, right=3, wild=6)],
        [None, *ThreeWilds],
        [False, True],
    )
]
QUICK, TRIPLES = Rules(quick=True), Rules(triples=True)
EVERY_RULES += [
    QUICK,
    TRIPLES,
    replace(QUICK, wild=True, pips=PipMapping(left=1, center=2, right=3, wild=6)),
    replace(TRIPLES, wild=True, final_roll=True, quick=True),
]
SURPRISES = Rules(surprises=True)
EVERY_RULES += [SURPRISES, replace(EVERY_RULES[-1], surprises=True)]


def position(*chips, pot=0, roller=0, **rules):
    names = NAMES[: len(chips)]
    return replace(Game(names, Rules(**rules), first=names[roller]).state, chips=chips, pot=pot)


def after(state, script):
    """The state once these words are played: rolls such as "LC.", and names for wilds."""
    for word in script.split():
        command = Take(word) if word in NAMES else Roll.parse(word, state.rules)
        state, _ = step(state, command)
    return state


def guests_of(count, names=FAMILY):
    return tuple(Guest(str(n), names[n % len(names)]) for n in range(count))
