"""Who pays whom. A click marks a payment as made, and another takes that back."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _, entry
from lcr_game.party import accounts
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.records import Paid
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import tab
from lcr_game.planning import pace
from lcr_game.ui.render import text
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import paying

_IN_ONE_COLUMN, _MOST_ROWS, _ROW, _HINT = 6, 7, 108, 60
_UNATTENDED_SECONDS = 8  # Each page stays so long when nobody is there to turn it.


def has_a_tab(evening: Evening) -> bool:
    """Whether this sheet has anything to show or to take back, even if nothing is owed now."""
    is_on_a_tab = any(game.start.stakes.is_on_a_tab for _result, game in evening.won_games)
    return bool(evening.payments) or (is_on_a_tab and not evening.is_settled)


def currency_of_the_tab(evening: Evening) -> Stakes:
    """A leaver may have paid for a game that nobody won, and so fixed no currency."""
    known = (evening.currency, evening.latest_tab)
    return next((stakes for stakes in known if stakes.is_on_a_tab), evening.stakes_in_force)


class SettleUp(Sheet):
    is_a_question = True

    def __init__(
        self, context: Context, evening: Evening, then: routes.Route | None = None
    ) -> None:
        """`then` is followed once every payment has been seen."""
        super().__init__(context)
        context.audience.catch_up()  # A roll in the air counts, so the account must have it.
        self.evening, self._then = evening, then
        self.shows_payments_of = self.evening
        self._currency = currency_of_the_tab(self.evening)
        self.title = paying.heading(self._currency)
        if self.evening is not context.party.evening:
            self.title += f" ({formats.long_date(self.evening.day)})"
        self._rows: list[tuple[Paid, bool]] = []
        self.uncovered()

    def uncovered(self) -> None:
        """The rows are in the guests' order, so that marking one leaves each where it is."""
        order = list(self.evening.guests)
        rows = [(payment, True) for payment in self.evening.payments]
        rows += [(payment, False) for payment in tab.to_ask_for(self.evening)]
        self._rows = sorted(
            rows,
            key=lambda row: (order.index(row[0].payer), order.index(row[0].payee), row[0].amount),
        )

    def update(self, seconds: float) -> bool:
        self.age += seconds
        is_unattended = self._then == To.AFTER_CELEBRATION
        if is_due := is_unattended and self.age * pace.rate(self.settings) >= _UNATTENDED_SECONDS:
            self.age = 0
            self._go_on()
        return is_due

    def draw(self, painter: Painter, form: Form) -> None:
        count = max(1, len(self._rows))
        across = 1 if count <= _IN_ONE_COLUMN else 2
        down = min(_MOST_ROWS, math.ceil(count / across))
        body = self.frame(painter, (1728, min(972, 260 + _HINT + _ROW * down)))
        hint = _("Click a payment once it is made.") if self._rows else _("Nobody owes anything.")
        line = FRect(body.x, body.y - 16, body.w, _HINT)
        painter.words(hint, line, 36, painter.colours.soft_text)
        room = FRect(body.x, line.bottom + 8, body.w, body.bottom - line.bottom - 8)
        if across == 1:
            room.inflate_ip(-400, 0)
        for index, box in self.pages.place(range(len(self._rows)), room, across, down):
            self._draw_row(form, index, box)
        self._draw_buttons(form)

    def _draw_row(self, form: Form, index: int, box: FRect) -> None:
        (payment, is_paid), painter = self._rows[index], form.painter
        colours = painter.colours
        payer, payee = self._household(payment.payer), self._household(payment.payee)
        mark = partial(self._mark, payment, is_paid=not is_paid)
        form.tile(("payment", index), box, mark, f"{payer.name} > {payee.name}")
        figure = self._currency.format(payment.amount)
        middle = box_at(box.center, max(240, text.width(figure, 36) + 90), min(64, box.h - 20))
        side = middle.x - box.x
        draw_guest(painter, payer, FRect(box.topleft, (side + 8, box.h)))
        draw_guest(painter, payee, FRect(middle.right, box.y, side, box.h))
        ink = colours.on_go if is_paid else colours.accent
        painter.card(middle, colours.go if is_paid else colours.panel, 20)
        painter.words(figure, FRect(middle.x + 10, middle.y, middle.w - 70, middle.h), 36, ink)
        painter.icon("check" if is_paid else "arrow", (middle.right - 36, middle.centery), 40, ink)

    def _household(self, payer: str) -> Guest:
        guest, others = self.evening.guests[payer], len(tab.household_of(self.evening, payer)) - 1
        return replace(guest, name=f"{guest.name} + {others}") if others > 0 else guest

    def _draw_buttons(self, form: Form) -> None:
        households, stay, onward = columns(self.footer, 3, 20)
        choose = self.to(routes.Open(WhoPaysForWhom, self.evening))
        form.button(households, _("Who pays for whom"), choose, "people")
        label, icon = (_("Quit"), "power") if self._then == To.QUIT else (_("Done"), "check")
        if self._has_more:
            label, icon = _("More payments"), "forward"
        if self._then == To.QUIT:
            form.button(stay, _("Keep playing"), self.back, "play", Style.GO, key=MAIN)
            form.button(onward, label, self._go_on, icon)
        else:
            form.button(onward, label, self._go_on, icon, Style.GO, key=MAIN)

    @property
    def _has_more(self) -> bool:
        return self.pages.page + 1 < self.pages.count

    def _mark(self, payment: Paid, *, is_paid: bool) -> None:
        self.context.party.accounts.mark(self.evening, payment, is_paid=is_paid)
        self.context.play("chip")
        self.uncovered()
        self.ignore_second_click()

    def back(self) -> None:
        """Esc led here from the ceremony, so it leads on."""
        self._go_on() if isinstance(self._then, routes.Open) else super().back()

    def _go_on(self) -> None:
        """Nobody leaves without seeing every payment."""
        self.ignore_second_click()
        if self._has_more:
            self.pages.turn(1)
            return
        self.go(To.BACK)
        if self._then:
            self.go(self._then)


class WhoPaysForWhom(Sheet):
    heading = entry("Who pays for whom")

    def __init__(self, context: Context, evening: Evening) -> None:
        super().__init__(context)
        self._evening = evening

    def draw(self, painter: Painter, form: Form) -> None:
        guests, payers = self._evening.guests, self._evening.payers
        body = self.frame(painter)
        for who, box in self.pages.place(list(guests), body, 2, 7):
            form.chooser(
                box,
                guests[who].name,
                ["", *accounts.possible_payers(self._evening, who)],
                payers.get(who, ""),
                partial(self.context.party.accounts.set_payer, self._evening, who),
                partial(self._describe, who),
                width=480,
                wraps=True,
            )
        room = FRect(self.footer.topleft, (self.footer.w - 330, self.footer.h))
        hint = _("A household settles as one. This is remembered, and changes no score.")
        painter.words(hint, room, 34, painter.colours.soft_text, "left")
        self.done_button(form)

    def _describe(self, guest_id: str, payer: str) -> str:
        if payer:
            return _("{name} pays").format(name=self._evening.guests[payer].name)
        others = len(tab.household_of(self._evening, guest_id)) - 1
        return _("Pays for {count}").format(count=others + 1) if others else _("Pays own way")
