"""Households queueing to pay: who stands in which line, on which page, and how large."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from lcr_game.party.games.evening import Evening
from lcr_game.party.games.records import Paid
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import tab
from lcr_game.ui.render import text
from lcr_game.ui.render.stage import box_at, centred, rows, wrapped
from lcr_game.ui.theatre.actor import Spot

_MOST_SHOWN_PAID_FOR = 4
# Each is a count of lines, the most height for a figure, and the sizes of names and of amounts.
_TRIALS = (
    *((1, 400, 52, 64), (1, 320, 48, 60)),
    *((2, 280, 40, 52), (2, 240, 40, 48), (2, 200, 36, 42)),
    *((3, 180, 32, 40), (3, 156, 32, 34)),
)
_LARGE_PRINT, _WIDEST_PLATE = 40, 680
_GAP, _ARROW, _NOTE, _MARGIN, _HEADROOM = 18, 80, 240, 20, 30
# These are shares of a payer's height.
_GIRTH, _CHILD_HEIGHT, _CHILD_GIRTH = 0.66, 0.66, 0.36


class Household(NamedTuple):
    """It stands once for each payment that it makes, and once for all that it gets."""

    payer: Guest
    paid_for: tuple[Guest, ...]
    payment: Paid | None = None
    is_paid: bool = False
    number: int = 0  # It tells equal payments apart.

    @property
    def name(self) -> str:
        return f"{self.payer.name} + {len(self.paid_for)}" if self.paid_for else self.payer.name


class Queue(NamedTuple):
    payee: Household | None  # Those who neither pay nor get anything have none.
    payers: list[Household]

    @property
    def total(self) -> int:
        return sum(each.payment.amount for each in self.payers if each.payment)

    @property
    def still_due(self) -> int:
        return sum(each.payment.amount for each in self.payers if each.payment and not each.is_paid)


def queues_of(evening: Evening) -> list[Queue]:
    """They are in the guests' order, so that marking a payment leaves everyone where they are."""
    guests, paid_for = evening.guests, defaultdict(list)
    for who, guest in guests.items():
        if (payer := tab.payer_for(evening, who)) != who:
            paid_for[payer].append(guest)
    households = {who: Household(guest, tuple(paid_for[who])) for who, guest in guests.items()}
    order = {who: place for place, who in enumerate(guests)}
    payments = [(payment, True) for payment in evening.payments]
    payments += [(payment, False) for payment in tab.to_ask_for(evening)]
    payments.sort(key=lambda row: (order[row[0].payee], order[row[0].payer], row[0].amount))
    queues: dict[str, Queue] = {}
    for number, (payment, is_paid) in enumerate(payments):
        queue = queues.setdefault(payment.payee, Queue(households[payment.payee], []))
        paying = households[payment.payer]
        queue.payers.append(paying._replace(payment=payment, is_paid=is_paid, number=number))
    busy = {who for payment, _is_paid in payments for who in (payment.payer, payment.payee)}
    square = [households[who] for who in guests if who == tab.payer_for(evening, who)]
    square = [each for each in square if each.payer.id not in busy]
    return [*queues.values(), *[Queue(None, square)] * bool(square)]


class Sizes(NamedTuple):
    figure: int  # A payer is this tall.
    words: int  # Names are written at this size.
    amounts: int
    card: float  # The card with the amount is this wide.

    @property
    def plate(self) -> float:
        return 1.14 * self.words + 10

    def group(self, household: Household, has_card: bool) -> float:
        children = len(household.paid_for[:_MOST_SHOWN_PAID_FOR])
        return self.figure * (_GIRTH + _CHILD_GIRTH * children) + self.card * has_card

    def width(self, household: Household, has_card: bool) -> float:
        name = min(_WIDEST_PLATE, text.width(household.name, self.words) + 48)
        return max(name, self.group(household, has_card))


class Stand(NamedTuple):
    """A household's place on the page."""

    household: Household
    box: FRect
    spots: dict[Guest, Spot]  # The payer is the last.
    card: FRect


class Band(NamedTuple):
    """As much of a queue as is on one page."""

    queue: Queue
    box: FRect
    payers: list[Stand]
    payee: Stand | None
    arrow: FRect  # With no payee, there is room in it to say so.


class _Stretch(NamedTuple):
    """As much of a queue as is on one line."""

    queue: Queue
    payers: list[Household]
    width: float


class Layout:
    """Everyone is as large as one page allows. Past three lines, there are more pages."""

    def __init__(
        self, queues: Sequence[Queue], room: FRect, on_cards: Sequence[str], is_large: bool
    ) -> None:
        """A card must have room for each of the words `on_cards`."""
        self._room, self._has_payments = room, any(queue.payee for queue in queues)
        for down, tallest, *usual in _TRIALS:
            words, amounts = (max(size, _LARGE_PRINT * is_large) for size in usual)
            figure = int(min(tallest, room.h / down - 1.14 * words - 10 - _HEADROOM))
            card = max(text.width(each, amounts) for each in on_cards) + 24
            self.sizes = Sizes(figure, words, amounts, card)
            stretches = [each for queue in queues for each in self._stretches_of(queue)]
            lines = wrapped(stretches, lambda each: each.width, room.w, _GAP)
            if len(lines) <= down and all(each.width <= room.w for each in stretches):
                break
        self.pages = [lines[first : first + down] for first in range(0, len(lines), down)]
        self.pages_of_payments = sum(page[0][0].queue.payee is not None for page in self.pages)

    def _width(self, payer: Household) -> float:
        return self.sizes.width(payer, has_card=payer.payment is not None)

    def _for_payee(self, queue: Queue) -> float:
        if queue.payee:
            return _ARROW + self.sizes.width(queue.payee, has_card=True)
        return _NOTE * self._has_payments

    def _stretches_of(self, queue: Queue) -> list[_Stretch]:
        """A queue of several lines shares none of them, and they are of about one length."""
        besides = self._for_payee(queue) + 2 * _MARGIN
        widths, room = [*map(self._width, queue.payers)], self._room.w - besides
        lines = wrapped(queue.payers, self._width, room, _GAP)
        even = min(room, (sum(widths) + _GAP * len(widths)) / len(lines) + max(widths) / 2)
        lines = min(wrapped(queue.payers, self._width, even, _GAP), lines, key=len)
        needed = besides + sum(self._width(each) + _GAP for each in lines[0]) - _GAP
        return [_Stretch(queue, line, self._room.w if lines[1:] else needed) for line in lines]

    def bands(self, page: int) -> Iterator[Band]:
        lines = self.pages[page]
        height = self.sizes.figure + self.sizes.plate + _HEADROOM
        room = box_at(self._room.center, self._room.w, height * len(lines))
        room.y += min(60, room.y - self._room.y)  # That puts them on the floor, and not the wall.
        placed = [
            pair
            for line, box in zip(lines, rows(room, len(lines), 0), strict=True)
            for pair in zip(line, centred(box, [s.width for s in line], _GAP, 4), strict=True)
        ]
        for queue, pairs in groupby(placed, key=lambda pair: pair[0].queue):
            yield self._band(queue, list(pairs))

    def _band(self, queue: Queue, lines: list[tuple[_Stretch, FRect]]) -> Band:
        whole, for_payee = lines[0][1].union(lines[-1][1]), self._for_payee(queue)
        payers: list[Stand] = []
        for stretch, box in lines:
            room = FRect(box.x + _MARGIN, box.y + 18, box.w - for_payee - 2 * _MARGIN, box.h - 26)
            places = centred(room, [*map(self._width, stretch.payers)], _GAP, spread=3)
            payers += map(self._stand, stretch.payers, places)
        arrow = box_at(whole.move(0, 5).center, _ARROW if queue.payee else for_payee, room.h)
        arrow.x = room.right
        beside = FRect(arrow.topright, (for_payee - arrow.w, arrow.h))
        payee = self._stand(queue.payee, beside, is_payee=True) if queue.payee else None
        return Band(queue, whole.inflate(0, -10).move(0, 5), payers, payee, arrow)

    def _stand(self, household: Household, box: FRect, is_payee: bool = False) -> Stand:
        sizes, floor = self.sizes, box.bottom - self.sizes.plate - 4
        left = box.centerx - sizes.group(household, is_payee or bool(household.payment)) / 2
        spots = {}
        for child in household.paid_for[:_MOST_SHOWN_PAID_FOR]:
            left += _CHILD_GIRTH * sizes.figure
            height = round(_CHILD_HEIGHT * sizes.figure)
            spots[child] = Spot(left - 0.4 * _CHILD_GIRTH * sizes.figure, floor, height)
        spots[household.payer] = Spot(left + _GIRTH * sizes.figure / 2, floor, sizes.figure)
        card = box_at(
            (0, floor - 0.44 * sizes.figure), sizes.card, 1.1 * (sizes.words + sizes.amounts) + 16
        )
        card.x = left + _GIRTH * sizes.figure
        return Stand(household, box, spots, card)
