"""Classic games, thousands at a time. docs/odds.md explains the method."""

import random
from collections.abc import Iterator

from lcr_game.engine import State
from lcr_game.odds.lanes import Counts, Directions, Lanes, first_few
from lcr_game.odds.result import Sample

WIDTH = 32_768
_MEASURED = 512  # games whose own lengths are kept, for the margin of the mean


def play(state: State, games: int, source: random.Random, sample: Sample) -> Iterator[None]:
    """Add `games` games to `sample`, yielding after each seat's turn."""
    assert state.roller is not None
    width, seats, held = min(games, WIDTH), len(state.players), sum(state.chips)
    lap = state.seats_after(state.players.index(state.roller) - 1)
    directions = Directions(width, source)
    stacks = [Counts(held) for _ in range(seats)]
    in_hands = Counts(held)
    everywhere = (1 << width) - 1
    playing: Lanes = 0
    measured, lengths = (1 << min(width, _MEASURED)) - 1, Counts(1 << 30)
    while games or playing:
        # A finished game's lane starts anew, and every game that starts is played to its end.
        if starting := first_few(everywhere ^ playing, games):
            games -= starting.bit_count()
            playing |= starting
            in_hands.fill(starting, held)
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
            for die in (rolling, rolling & two_up, rolling & three_up):
                if moving := die and die & source.getrandbits(width):
                    left, right = directions.left_and_right()
                    left &= moving
                    right &= moving
                    stack.take_one(moving)
                    stacks[(seat + 1) % seats].add_one(left)
                    stacks[seat - 1].add_one(right)
                    in_hands.take_one(moving ^ left ^ right)
            yield
    del lengths.planes[sample.turns.bit_length() :]
    for lane in range(min(width, _MEASURED)):
        sample.lengths.append(lengths.number_in(lane))
        yield
