import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from lcr_game.engine import Face, Roll, Take, step
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.words import showdown
from lcr_game.words.showdown import Match, Outcome
from tests.sweeps import swept
from tests.tables import EVERY_RULES, NAMES, position

GUESTS = {name: Guest(name, name) for name in NAMES}
# The roller's rivals: none, on either side, on both, and across the table.
OTHERS = [(0,), (1,), (0, 2), (0, 0, 0), (1, 0, 0), (0, 0, 2), (0, 1, 0), (1, 0, 1), (0, 1, 1, 0)]


def showdowns(rules):
    for held, others in product((1, 2, 3, 4), OTHERS):
        state = replace(position(held, *others, pot=5), rules=rules)
        if (any(others) or rules.final_roll) and showdown.is_due(state):
            yield state


def winners(state):
    """Over every way of spending the wilds."""
    if not state.wilds_due:
        return {state.winner}
    return set().union(*(winners(step(state, Take(other))[0]) for other in state.candidates))


@pytest.mark.parametrize("rules", swept(EVERY_RULES, keep=(0, 13, 22)))
def test_every_roll_matches_one_card_and_the_card_says_what_happens(rules):
    states = list(showdowns(rules))
    assert states
    for state in states:
        for faces in product(set(rules.sides), repeat=state.dice_due):
            (card,) = (card for card in showdown.cards(state) if card.matches(faces))
            after, _ = step(state, Roll(faces))
            is_dealt_again = sum(after.chips) + after.pot > state.total_chips
            back = set() if is_dealt_again else set(after.holders) - set(state.holders)
            assert winners(after) == {card.players[0] if card.wins else None}
            assert card.wins or bool(back) == (card.outcome == Outcome.COMES_BACK)
            assert all(player in card.words(GUESTS) for player in back if not card.wins)
            if card.outcome == Outcome.COMES_BACK:
                verdict = showdown.verdict(state, faces, GUESTS)
                assert {name for name in NAMES if name in verdict} == back
            if state.dice_due == 1 and card.outcome == Outcome.GOES_ON:
                gainers = [p for p in state.players if after.chips_of(p) > state.chips_of(p)]
                happened = (
                    "The pot stays!" if is_dealt_again
                    else "Ann keeps it" if after.chips == state.chips
                    else "Ann takes a chip" if gainers == ["Ann"]
                    else f"{gainers[0]} gets it"
                )  # fmt: skip
                assert card.words(GUESTS) == happened


@pytest.mark.parametrize("rules", swept(EVERY_RULES, keep=(0, 4, 9, 19, 21)))
def test_the_dice_on_a_card_mean_what_its_caption_says(rules):
    def looks(side):
        return side if rules.pips else rules.sides[side]

    for state in showdowns(rules):
        cards = showdown.cards(state)
        assert Match.OTHERWISE not in [card.clue.reading for card in cards[:-1]]
        # Sides that look alike and mean the same would only repeat a check.
        unlike = {(looks(side), rules.sides[side]): side for side in range(6)}.values()
        for card, sides in product(cards, product(unlike, repeat=state.dice_due)):
            faces, seen = [rules.sides[side] for side in sides], sorted(map(looks, sides))
            rolls = [sorted(map(looks, group)) for group in card.clue.groups]
            shown = {mark for roll in rolls for mark in roll}
            is_triple = faces in [[face] * 3 for face in "LCR"]
            promised = {
                Match.EXACTLY: seen in rolls,
                Match.ONLY: set(seen) <= shown,
                Match.ANY: bool(set(seen) & shown),
                Match.ONLY_BUT_NO_TRIPLE: set(seen) <= shown and not is_triple,
                Match.ANY_BUT_NO_TRIPLE: bool(set(seen) & shown) and not is_triple,
                Match.SUCH_AS: seen in rolls or card.matches(faces),
                Match.OTHERWISE: not any(other.matches(faces) for other in cards[:-1]),
            }
            assert promised[card.clue.reading] == card.matches(faces), (state, card.clue, faces)


@pytest.mark.parametrize(
    ("state", "is_due"),
    [
        (position(1, 0, 3, 0), True),
        (position(2, 0, 3, 0), False),  # Only CC would end it.
        (position(2, 3, 0, 0), True),  # Its chance is one in nine.
        (position(3, 0, 3, 0), False),
        (position(4, 0, 3, 0), False),
        (position(1, 1, 3, 0), False),
        (position(2, 1, 1, 0, wild=True), False),
        (position(3, 1, 1, 1, wild=True, three_wilds="win"), False),
        (position(1, 3), True),
        (position(3, 3), True),
        (position(4, 2), False),
        (position(2, 3, 0), True),
        (position(3, 3, 0), False),
        (position(3, 0, final_roll=True), True),
        (position(1, 0, 3, 0, final_roll=True), False),
    ],
)
def test_which_rolls_get_the_scene(state, is_due):
    assert showdown.is_due(state) == is_due


@pytest.mark.parametrize("rules", swept(EVERY_RULES))
def test_it_is_due_just_when_one_roll_in_ten_would_end_the_game(rules):
    for held, others in product((1, 2, 3), OTHERS[1:]):
        state = replace(position(held, *others, pot=5), rules=rules)
        rolls = Counter(tuple(sorted(roll)) for roll in product(rules.sides, repeat=held))
        ending = (n for roll, n in rolls.items() if winners(step(state, Roll(roll))[0]) != {None})
        assert showdown.is_due(state) == (sum(ending) >= 6**held / 10), state.chips


def test_a_last_chip_in_words():
    state = position(1, 0, 3, 0, pot=8)
    assert [card.words(GUESTS) for card in showdown.cards(state)] == [
        *("Bo is back in", "Di is back in", "Ann keeps it", "Cy wins!")
    ]
    assert showdown.heading(state, GUESTS) == "Ann's last chip"
    assert showdown.at_stake(state, Stakes()) == "12 chips on this roll"
    assert showdown.at_stake(state, Stakes(StakeKind.TREATS)) == "12 treats on this roll"


def test_the_cards_that_go_dark_leave_the_chance_of_a_win_as_it_was():
    state, source = position(1, 0, 3, 0), random.Random(1)
    pairs, wins = Counter(), Counter()
    for face in state.rules.sides * 600:
        card = showdown.card_for(state, (face,))
        going = showdown.order_of_going(state, card, source)
        assert Counter([card, *going]) == Counter(showdown.cards(state))
        pair = frozenset([card, going[-1]])
        pairs[pair] += 1
        wins[pair] += face == Face.CENTER
    assert [wins[pair] / pairs[pair] for pair in pairs] == pytest.approx([1 / 6] * 3, abs=0.04)
