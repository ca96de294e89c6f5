"""Arithmetic on thousands of games at once. Bit n of every integer here belongs to game n."""

import random
from bisect import bisect_left
from itertools import product, zip_longest
from typing import TypeAlias

Lanes: TypeAlias = int  # a set of games


class Counts:
    """One number for each game, in binary: `planes[k]` is the set of games whose bit k is 1."""

    __slots__ = ("planes",)

    def __init__(self, highest: int) -> None:
        self.planes = [0] * max(2, highest.bit_length())

    def add_one(self, lanes: Lanes) -> None:
        planes, bit = self.planes, 0
        while lanes:
            before = planes[bit]
            planes[bit] = before ^ lanes
            lanes &= before
            bit += 1

    def take_one(self, lanes: Lanes) -> None:
        planes, bit = self.planes, 0
        while lanes:
            planes[bit] ^= lanes
            lanes &= planes[bit]
            bit += 1

    def fill(self, lanes: Lanes, number: int) -> None:
        """For lanes that are at zero."""
        for bit in range(number.bit_length()):
            if number >> bit & 1:
                self.planes[bit] |= lanes

    def add(self, other: "Counts") -> None:
        carry = 0
        for bit, (mine, theirs) in enumerate(zip(self.planes, other.planes, strict=True)):
            odd = mine ^ theirs
            self.planes[bit] = odd ^ carry
            carry = (mine & theirs) | (odd & carry)

    def move_to(self, lanes: Lanes, *others: "Counts") -> None:
        """Empty these lanes, and add what they held to each of the others."""
        moved = Counts(0)
        moved.planes = [plane & lanes for plane in self.planes]
        self.planes = [plane ^ gone for plane, gone in zip(self.planes, moved.planes, strict=True)]
        for other in others:
            other.add(moved)

    def keep_only(self, lanes: Lanes) -> None:
        self.planes = [plane & lanes for plane in self.planes]

    def at_least_one_two_three(self) -> tuple[Lanes, Lanes, Lanes]:
        ones, twos, *higher = self.planes
        four_up = 0
        for plane in higher:
            if plane:
                four_up |= plane
        two_up = four_up | twos
        return two_up | ones, two_up, four_up | (twos & ones)

    def differs_from(self, other: "Counts") -> Lanes:
        lanes = 0
        for mine, theirs in zip_longest(self.planes, other.planes):
            lanes |= mine ^ theirs if theirs else mine
        return lanes

    def number_in(self, lane: int) -> int:
        return sum((plane >> lane & 1) << bit for bit, plane in enumerate(self.planes))


def first_few(lanes: Lanes, count: int) -> Lanes:
    """No more than `count` of these lanes."""
    if lanes.bit_count() <= count:
        return lanes
    widths = range(lanes.bit_length() + 1)
    width = bisect_left(widths, count, key=lambda n: (lanes & ((1 << n) - 1)).bit_count())
    return lanes & ((1 << width) - 1)


class Directions:
    """Left, right or center for every game, each with a chance of exactly one in three.

    Bits don't divide by three, but 243 of a byte's 256 values do, four times over. So the other
    13 are dropped, and a table turns each byte into four "left" bits and four "right" bits.
    """

    def __init__(self, width: int, source: random.Random) -> None:
        self._source = source
        self._bytes = (width + 7) // 8
        self._low = int.from_bytes(b"\x0f" * self._bytes)
        self._high = self._low << 4
        one_draw = (0x01, 0x10, 0x00)
        fours = (a | b << 1 | c << 2 | d << 3 for a, b, c, d in product(one_draw, repeat=4))
        self._table = (bytes(fours) * 3).ljust(256, b"\0")
        self._dropped = bytes(range(243, 256))

    def left_and_right(self) -> tuple[Lanes, Lanes]:
        size, drawn = self._bytes, b""
        while len(drawn) < 2 * size:
            raw = self._source.randbytes(int(2.13 * size) + 16)
            drawn = raw.translate(self._table, self._dropped)
        one, other = int.from_bytes(drawn[:size]), int.from_bytes(drawn[size : 2 * size])
        left = (one & self._low) | (other & self._low) << 4
        right = (one & self._high) >> 4 | (other & self._high)
        return left, right
