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

_MOST_LINES, _MOST_SHOWN_PAID_FOR = 3, 4
_TALLEST, _WIDEST_PLATE = 400, 600
_GAP, _ARROW, _MARGIN = 20, 76, 14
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
        payer = households[payment.payer]
        queue.payers.append(payer._replace(payment=payment, is_paid=is_paid, number=number))
    busy = {who for payment, _is_paid in payments for who in (payment.payer, payment.payee)}
    square = [households[who] for who in guests if who == tab.payer_for(evening, who)]
    square = [each for each in square if each.payer.id not in busy]
    return [*queues.values(), *[Queue(None, square)] * bool(square)]


class Sizes(NamedTuple):
    figure: int  # A payer is this tall.
    words: int  # Names are written at this size, and amounts a little larger.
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
    arrow: FRect


class Layout:
    """Everyone is as large as one page allows. Past three lines, there are more pages."""

    def __init__(
        self, queues: Sequence[Queue], room: FRect, on_cards: Sequence[str], is_large: bool
    ) -> None:
        """A card must have room for each of the words `on_cards`."""
        self._room = room
        for self._down in range(1, _MOST_LINES + 1):
            words = (52, 44, 32 + 8 * is_large)[self._down - 1]
            self.sizes = self._sizes_for(words, on_cards, room.h / self._down)
            payees = (self.sizes.width(each.payee, True) for each in queues if each.payee)
            self._for_payee = max(payees, default=-_ARROW) + _ARROW
            self._lines = [(queue, line) for queue in queues for line in self._lines_of(queue)]
            if len(self._lines) <= self._down and self._widest_line <= self._for_payers:
                break
        self.pages = range(0, len(self._lines), self._down)
        lines_to_pay = sum(queue.payee is not None for queue, _line in self._lines)
        self.pages_of_payments = len(range(0, lines_to_pay, self._down))

    @staticmethod
    def _sizes_for(words: int, on_cards: Sequence[str], line: float) -> Sizes:
        card = max(text.width(each, words + 4) for each in on_cards) + 28
        return Sizes(int(min(_TALLEST, line - 1.14 * words - 44)), words, card)

    @property
    def _for_payers(self) -> float:
        return self._room.w - self._for_payee - 2 * _MARGIN

    @property
    def _widest_line(self) -> float:
        widths = (sum(map(self._width, line)) + _GAP * len(line[1:]) for _q, line in self._lines)
        return max(widths, default=0)

    def _width(self, payer: Household) -> float:
        return self.sizes.width(payer, has_card=payer.payment is not None)

    def _lines_of(self, queue: Queue) -> list[list[Household]]:
        return wrapped(queue.payers, self._width, self._for_payers, _GAP)

    def bands(self, page: int) -> Iterator[Band]:
        lines = self._lines[page * self._down :][: self._down]
        width = min(self._room.w, self._widest_line + self._for_payee + 2 * _MARGIN + 4 * _GAP)
        height = self.sizes.figure + self.sizes.plate + 34
        room = box_at(self._room.center, width, height * len(lines))
        boxes = iter(rows(room, max(1, len(lines)), 0))
        for queue, of_queue in groupby(lines, key=lambda line: line[0]):
            yield self._band(queue, [(line, next(boxes)) for _queue, line in of_queue])

    def _band(self, queue: Queue, lines: list[tuple[list[Household], FRect]]) -> Band:
        whole = lines[0][1].union(lines[-1][1]).inflate(0, -8)
        payers = []
        for line, box in lines:
            room = FRect(box.x + _MARGIN, box.y, box.w - self._for_payee - 2 * _MARGIN, box.h)
            places = centred(room.inflate(0, -20), [*map(self._width, line)], _GAP, spread=3)
            payers += map(self._stand, line, places)
        column = box_at(whole.center, self._for_payee, lines[0][1].h - 20)
        column.right = whole.right - _MARGIN
        beside = FRect(column.x + _ARROW, column.y, column.w - _ARROW, column.h)
        payee = self._stand(queue.payee, beside, is_payee=True) if queue.payee else None
        arrow = FRect(column.topleft, (_ARROW if payee else column.w, column.h))
        return Band(queue, whole, payers, payee, arrow)

    def _stand(self, household: Household, box: FRect, is_payee: bool = False) -> Stand:
        sizes, floor = self.sizes, box.bottom - self.sizes.plate - 4
        left = box.centerx - sizes.group(household, is_payee or bool(household.payment)) / 2
        spots = {}
        for child in household.paid_for[:_MOST_SHOWN_PAID_FOR]:
            left += _CHILD_GIRTH * sizes.figure
            height = round(_CHILD_HEIGHT * sizes.figure)
            spots[child] = Spot(left - 0.4 * _CHILD_GIRTH * sizes.figure, floor, height)
        spots[household.payer] = Spot(left + _GIRTH * sizes.figure / 2, floor, sizes.figure)
        card = box_at((0, floor - 0.44 * sizes.figure), sizes.card, 2.3 * sizes.words + 16)
        card.x = left + _GIRTH * sizes.figure
        return Stand(household, box, spots, card)
