"""Games of L, C, R and dots, thousands at a time.

Bit n of an integer belongs to game n, and a seat's chips are a binary counter of such integers.
Every game is played to its end, or short ones would be counted too often.
"""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from lcr_game.engine import Face, Rules, State
from lcr_game.engine.rules import MAX_DICE
from lcr_game.odds.lanes import Counts, Directions, Lanes, first_few
from lcr_game.odds.lesson import rolls
from lcr_game.odds.one_by_one import Effect, RollEffects
from lcr_game.odds.result import Sample

WIDTH = 32_768
_MEASURED = 512  # games whose own lengths are kept, for the margin of the mean
_LETTERS = (Face.LEFT, Face.RIGHT, Face.CENTER)  # in the order of an `Effect`


@dataclass(frozen=True)
class Variant:
    """The departures from the classic game that can be played here."""

    has_second_center: bool = False
    triples_take_pot: bool = False


def variant_of(rules: Rules, effects: RollEffects) -> Variant | None:
    """The one that does what the engine did with every roll, if one does."""
    sides = Counter(rules.sides)
    left, right, centers = (sides[face] for face in _LETTERS)
    if effects.alone or (left, right) != (1, 1) or centers not in (1, 2):
        return None
    for triples in (False, True):
        if all(
            learned == [_effect(faces, triples) for faces in rolls(rules, dice)]
            for dice, learned in effects.in_company.items()
        ):
            return Variant(centers == 2, triples)
    return None


def _effect(faces: tuple[Face, ...], triples_take_pot: bool) -> Effect:
    left, right, potted = map(faces.count, _LETTERS)
    is_triple = triples_take_pot and MAX_DICE in (left, right, potted)
    return Effect(takes_pot=True) if is_triple else Effect(left, right, potted)


def play(
    state: State, variant: Variant, games: int, source: random.Random, sample: Sample
) -> Iterator[None]:
    """Add `games` games to `sample`, yielding after each seat's turn."""
    assert state.roller is not None
    width, seats, held = min(games, WIDTH), len(state.players), sum(state.chips)
    lap = state.seats_after(state.players.index(state.roller) - 1)
    directions = Directions(width, source)
    most = state.total_chips if variant.triples_take_pot else held
    stacks = [Counts(most) for _ in range(seats)]
    in_hands, pot = Counts(most), Counts(most)  # the pot is counted only if it can be taken
    everywhere = (1 << width) - 1
    playing: Lanes = 0
    measured, lengths = (1 << min(width, _MEASURED)) - 1, Counts(1 << 30)
    while games or playing:
        # A finished game's lane starts anew, and every game that starts is played to its end.
        if starting := first_few(everywhere ^ playing, games):
            games -= starting.bit_count()
            playing |= starting
            in_hands.fill(starting, held)
            if variant.triples_take_pot:
                pot.keep_only(playing ^ starting)
                pot.fill(starting, state.pot)
            for stack, chips in zip(stacks, state.chips, strict=True):
                stack.fill(starting, chips)
        for seat in lap:
            stack = stacks[seat]
            holding, two_up, three_up = stack.at_least_one_two_three()
            # A sole holder is always the next to roll, so this is the only place to look for one.
            rolling = holding & in_hands.differs_from(stack)
            if won := holding ^ rolling:
                winners = won.bit_count()
                sample.wins[seat] += winners
                sample.finished += winners
                playing ^= won
                measured &= playing
                stack.keep_only(playing)
                in_hands.keep_only(playing)
            sample.turns += rolling.bit_count()
            lengths.add_one(rolling & measured)
            dice = []
            for die in (rolling, rolling & two_up, rolling & three_up):
                # One bit picks half of the sides: L, R and C, or the other three.
                lettered = die and die & source.getrandbits(width)
                if lettered or (die and variant.has_second_center):
                    one, two = directions.left_and_right()
                    moving = lettered | (die & one) if variant.has_second_center else lettered
                    left, right = lettered & one, lettered & two
                    dice.append((moving, left, right, moving ^ left ^ right))
            if variant.triples_take_pot and len(dice) == MAX_DICE and (alike := _alike(dice)):
                pot.move_to(alike, stack, in_hands)
                others = everywhere ^ alike
                dice = [(m & others, le & others, r & others, c & others) for m, le, r, c in dice]
            for moving, left, right, potted in dice:
                stack.take_one(moving)
                stacks[(seat + 1) % seats].add_one(left)
                stacks[seat - 1].add_one(right)
                in_hands.take_one(potted)
                if variant.triples_take_pot:
                    pot.add_one(potted)
            yield
    del lengths.planes[sample.turns.bit_length() :]
    for lane in range(min(width, _MEASURED)):
        sample.lengths.append(lengths.number_in(lane))
        yield


def _alike(dice: list[tuple[Lanes, Lanes, Lanes, Lanes]]) -> Lanes:
    """The games in which all three dice show one letter."""
    _moving, left, right, center = (a & b & c for a, b, c in zip(*dice, strict=True))
    alike: Lanes = left | right | center
    return alike
