"""The simulator against a plain loop, on one core."""

import random
import time
from functools import partial
from itertools import product

from lcr_game.engine import Game, Rules
from lcr_game.odds import simulate

TARGET = 12
SLOWEST_VARIANT = 2
VARIANTS = (["quick"], ["triples"], ["quick", "triples"])
ROUNDS = 3


def plain_loop(players, games):
    """Table-driven, with one random draw a turn."""
    tables = [
        [(r.count("L"), r.count("R"), n - r.count(".")) for r in product("LCR...", repeat=n)]
        for n in range(4)
    ]
    draw, wins, turns = random.Random(1).random, [0] * players, 0
    for _ in range(games):
        chips, holders, seat = [3] * players, players, 0
        while holders > 1:
            held, following = chips[seat], (seat + 1) % players
            if held:
                table = tables[held if held < 3 else 3]
                left, right, gone = table[int(draw() * len(table))]
                turns += 1
                if gone:
                    chips[seat] = held - gone
                    if held == gone:
                        holders -= 1
                    if left:
                        holders += not chips[following]
                        chips[following] += left
                    if right:
                        holders += not chips[seat - 1]
                        chips[seat - 1] += right
            seat = following
        wins[chips.index(max(chips))] += 1
    return turns / games


def bit_sliced(players, games, names=()):
    rules = Rules(**dict.fromkeys(names, True))
    return simulate(Game(map(str, range(players)), rules).state, games, seed=1).mean_turns


def seconds_a_game(play, players, games):
    began = time.process_time()
    play(players, games)
    return (time.process_time() - began) / games


def main():
    pairs = [
        (seconds_a_game(plain_loop, 6, 50_000), seconds_a_game(bit_sliced, 6, 2_000_000))
        for _ in range(ROUNDS)
    ]
    plain, fast = (min(times) for times in zip(*pairs, strict=True))
    print(f"6 players: plain loop {1 / plain:,.0f} games/s, bit-sliced {1 / fast:,.0f} games/s")
    print(f"{plain / fast:.1f}x the plain loop (target {TARGET}x)")
    for players in (14, 40, 100):
        each = seconds_a_game(bit_sliced, players, 12_000_000 // players)
        print(f"{players} players: {each / players / (fast / 6):.1f}x the time per game and player")
    slowest = 0
    for names in VARIANTS:
        play = partial(bit_sliced, names=names)
        each = min(seconds_a_game(play, 6, 2_000_000) for _ in range(ROUNDS))
        slowest = max(slowest, each / fast)
        print(
            f"{' and '.join(names)}: {1 / each:,.0f} games/s, "
            f"{each / fast:.2f}x the classic time (target {SLOWEST_VARIANT}x)"
        )
    return plain / fast < TARGET or slowest > SLOWEST_VARIANT
