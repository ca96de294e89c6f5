"""Who pays whom. A click marks a payment or takes that back, and a drag says who pays for whom."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from lcr_game.base import formats
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import tab
from lcr_game.planning import pace
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, rows, side_by_side
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.queues import Band, Household, Layout, Stand, queues_of
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import BODY, FOOTER, HostScreen
from lcr_game.ui.screens.routes import To
from lcr_game.ui.theatre.actor import Actor, Spot, draw_name_plate
from lcr_game.ui.theatre.performance import Cue, pose_at, pose_in
from lcr_game.ui.theatre.repertoire import HOP, breathing
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.bubble import Option
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.ui.widgets.pages import PAGER_WIDTH
from lcr_game.words import paying

_HINT = FRect(BODY.x, BODY.y + 2, BODY.w, 52)
_FLOOR = FRect(BODY.x, _HINT.bottom, BODY.w, BODY.bottom + 10 - _HINT.bottom)
_UNATTENDED_SECONDS = 8  # Each page stays so long when nobody is there to turn it.
_SLIP = 80  # A mouse on a sofa arm moves this far in a click, so that is no drag.
_MOST_IN_A_MENU = 6


def has_a_tab(evening: Evening) -> bool:
    """Whether this screen has anything to show or to take back, even if nothing is owed now."""
    is_on_a_tab = any(game.start.stakes.is_on_a_tab for _result, game in evening.won_games)
    return bool(evening.payments) or (is_on_a_tab and not evening.is_settled)


def currency_of_the_tab(evening: Evening) -> Stakes:
    """A leaver may have paid for a game that nobody won, and so fixed no currency."""
    known = (evening.currency, evening.latest_tab)
    return next((stakes for stakes in known if stakes.is_on_a_tab), evening.stakes_in_force)


class SettleUp(HostScreen):
    is_a_question = True
    has_figures = True

    def __init__(
        self, context: Context, evening: Evening, then: routes.Route | None = None
    ) -> None:
        """`then` is followed once every payment has been seen."""
        super().__init__(context)
        context.audience.catch_up()  # A roll in the air counts, so the account must have it.
        self.evening, self._then = evening, then
        self.shows_payments_of = self.evening
        self._currency = currency_of_the_tab(self.evening)
        self._on_picking: Callable[[Stand], None] | None = None  # Then a click marks nothing.
        self._picked: Guest | None = None  # They wait to hear who pays for them.
        self._held: tuple[Guest, Vector2] | None = None  # The button went down on them, there.
        self._carried_to: Vector2 | None = None
        self._paid_at: dict[str, float] = {}
        self._page_began = 0.0
        self._stands: list[Stand] = []
        self.uncovered()

    def uncovered(self) -> None:
        """The gear may have changed the language or the print."""
        self.title = paying.heading(self._currency)
        if self.evening is not self.context.party.evening:
            self.title += f" ({formats.long_date(self.evening.day)})"
        queues = queues_of(self.evening)
        # A whole queue's sum is its widest amount, and stays the same as payments are marked.
        sums = (self._currency.format(queue.total) for queue in queues)
        on_cards = [_("Paid"), _("Gets"), _("Got"), *sums]
        self._layout = Layout(queues, _FLOOR, on_cards, self.settings.large_print)
        self.pages.hold(len(self._layout.pages))

    @property
    def leaf(self) -> object:
        return self.pages.page, self._layout.sizes

    def update(self, seconds: float) -> bool:
        has_moved = super().update(seconds)
        waited = (self.age - self._page_began) * pace.rate(self.settings)
        if is_due := self._then == To.AFTER_CELEBRATION and waited >= _UNATTENDED_SECONDS:
            self._page_began = self.age
            self._go_on()
        is_hopping = any(self.age < at + HOP.seconds for at in self._paid_at.values())
        return has_moved or is_due or is_hopping

    def draw(self, painter: Painter, form: Form) -> None:
        colours = painter.colours
        painter.headline(self._hint, _HINT, 40, colours.go if self._on_picking else colours.text)
        bands = list(self._layout.bands(self.pages.page))
        self._stands = [each for band in bands for each in (*band.payers, band.payee) if each]
        for band in bands:
            self._draw_band(form, band)
        self._draw_buttons(form)
        if self._held and (at := self._carried_to):
            guest, height = self._held[0], self._layout.sizes.figure
            pose = pose_in(guest, Mood.CHEERING, self.clock)
            Actor(guest, Spot(at.x, at.y + height / 2, height), pose, is_flying=True).draw(painter)

    @property
    def _hint(self) -> str:
        if guest := self._held[0] if self._held and self._carried_to else self._picked:
            return _("Who pays for {name}?").format(name=guest.name)
        if self._on_picking:
            return _("Pick someone who is paid for.")
        if not self._layout.pages_of_payments:
            return _("Nobody owes anything.")
        return _("Click whoever has paid. Drag a child to the grown-up who pays for them.")

    def _draw_band(self, form: Form, band: Band) -> None:
        painter, colours = form.painter, form.painter.colours
        painter.card(
            band.box, colours.panel, 36, colours.edge, 2, 1 if painter.theme.is_plain else 0.6
        )
        for stand in band.payers:
            payment, is_paid = stand.household.payment, stand.household.is_paid
            mood = Mood.HOPEFUL if payment and not is_paid else Mood.PLEASED
            self._draw_stand(form, stand, mood, band.queue.payee)
            if payment and is_paid:
                self._draw_card(
                    form, stand.card, colours.go, _("Paid"), payment.amount, is_ticked=True
                )
            elif payment and band.queue.payee:
                self._draw_debt(painter, stand.card, payment.amount, band.queue.payee.payer)
        if band.payee:
            due = band.queue.still_due
            painter.icon("arrow", band.arrow.center, 60, colours.accent)
            if not painter.theme.is_plain:
                painter.glow(band.payee.box.center, 1.3 * band.payee.box.h, colours.accent, 0.35)
            self._draw_stand(form, band.payee, Mood.CHEERING)
            word, amount = (_("Gets"), due) if due else (_("Got"), band.queue.total)
            self._draw_card(form, band.payee.card, colours.accent, word, amount, is_ticked=not due)
        elif self._layout.pages_of_payments:
            painter.headline(_("Nothing to pay"), band.arrow, 44, colours.text)

    def _draw_stand(
        self, form: Form, stand: Stand, mood: Mood, payee: Household | None = None
    ) -> None:
        painter, household, sizes = form.painter, stand.household, self._layout.sizes
        payer, is_lit = household.payer, household.payer == self._picked
        if self._on_picking:
            pick = partial(self._on_picking, stand)
            is_lit |= form.area(stand.box.topleft, stand.box, pick, label=household.name)
        elif payee:
            key, mark = ("payment", household.number), partial(self._mark, household)
            is_lit = form.area(key, stand.box, mark, label=f"{household.name} > {payee.name}")
        if self._carried_to:
            is_lit = stand.box.collidepoint(self._carried_to)
        for guest, spot in stand.spots.items():
            own = mood if guest == payer else Mood.IDLE
            cues = [Cue(0, own, breathing(own))]
            if household.is_paid and (at := self._paid_at.get(payer.id)):
                cues += [Cue(at, Mood.PLEASED, HOP), cues[0]._replace(start=at + HOP.seconds)]
            is_away = self._carried_to and self._held and self._held[0] == guest
            pose = pose_at(guest, cues, self.age, self.clock)
            Actor(guest, spot, pose, opacity=0.3 if is_away else 1).draw(painter)
        name = painter.fit(household.name, sizes.words, stand.box.w - 24, 1.14 * sizes.words)
        under = (stand.spots[payer].x, stand.box.bottom)
        plate = box_at(under, min(stand.box.w, name.width + 44), sizes.plate).clamp(stand.box)
        painter.block(name, plate, draw_name_plate(painter, plate, is_lit=is_lit))

    def _draw_debt(self, painter: Painter, card: FRect, amount: int, payee: Guest) -> None:
        """It shows whom it is for, or it would seem to be for the next in the queue."""
        sizes, colours = self._layout.sizes, painter.colours
        upper, lower = _blank_card(painter, card, colours.paper)
        painter.text(self._currency.format(amount), upper, sizes.amounts, colours.ink)
        painter.icon("arrow", lower - (0.6 * sizes.words, 0), 0.8 * sizes.words, colours.ink)
        painter.avatar(payee, lower + (0.5 * sizes.words, 0), 1.2 * sizes.words)

    def _draw_card(
        self, form: Form, card: FRect, fill: str, word: str, amount: int, *, is_ticked: bool
    ) -> None:
        painter, sizes, ink = form.painter, self._layout.sizes, form.painter.colours.ink
        upper, lower = _blank_card(painter, card, fill)
        painter.text(word, upper, sizes.words, ink)
        painter.text(self._currency.format(amount), lower, sizes.amounts, ink)
        if is_ticked:
            form.tick((card.right - 14, card.y - 10), 44)

    def _draw_buttons(self, form: Form) -> None:
        half = (FOOTER.w - PAGER_WIDTH) / 2
        households, _pager, stay, onward = side_by_side(
            FOOTER, [0.75 * half, PAGER_WIDTH + 0.25 * half + 24, half / 2, half / 2]
        )
        if self._on_picking:
            form.button(onward, _("Go back"), self.back, "back", Style.GO, key=MAIN)
            return
        form.button(households, _("Who pays for whom"), self._start_picking, "people")
        label, icon = (_("Quit"), "power") if self._then == To.QUIT else (_("Done"), "check")
        if self._has_more:
            label, icon = _("More payments"), "forward"
        if self._then == To.QUIT:
            form.button(stay, _("Keep playing"), self.back, "play", Style.GO, key=MAIN)
            form.button(onward, label, self._go_on, icon)
        else:
            form.button(onward, label, self._go_on, icon, Style.GO, key=MAIN)

    def _mark(self, household: Household) -> None:
        assert household.payment
        accounts = self.context.party.accounts
        accounts.mark(self.evening, household.payment, is_paid=not household.is_paid)
        self._paid_at[household.payer.id] = self.age
        self._follow_the_tab()

    def _set_payer(self, payer: str, *guests: Guest) -> None:
        self._on_picking = self._picked = None
        for guest in guests:
            if self.evening.payers.get(guest.id, "") != payer and guest.id != payer:
                self.context.party.accounts.set_payer(self.evening, guest.id, payer)
        self._follow_the_tab()

    def _follow_the_tab(self) -> None:
        self.context.play("chip")
        self.uncovered()
        self.ignore_second_click()

    def _start_picking(self) -> None:
        self._on_picking = self._pick_who_is_paid_for
        self.ignore_second_click()

    def _pick_who_is_paid_for(self, stand: Stand) -> None:
        """Whoever pays for others can't be paid for, so a household offers to break up instead."""
        payer, paid_for, *_payment = stand.household
        if not paid_for:
            self._picked, self._on_picking = payer, partial(self._join, payer)
            self.ignore_second_click()
            return
        leavers = {_("{name} pays own way").format(name=each.name): [each] for each in paid_for}
        if len(leavers) > _MOST_IN_A_MENU:
            leavers = {_("Everyone pays own way"): [*paid_for]}
        self.open_menu(
            stand.box,
            [Option(words, partial(self._set_payer, "", *who)) for words, who in leavers.items()],
        )

    def _join(self, guest: Guest, stand: Stand | None) -> None:
        """With no household to join, they pay their own way."""
        payer = tab.payer_for(self.evening, stand.household.payer.id) if stand else ""
        self._set_payer(payer, guest)

    def handle(self, intent: Intent) -> None:
        at, held, is_carried = intent.at, self._held, self._carried_to is not None
        if intent.act == Input.PRESS and at is not None and not self.bubble:
            self._held = self._figure_at(at)
        elif intent.act == Input.POINT and at is not None and held:
            if is_carried or at.distance_to(held[1]) > _SLIP:
                self._carried_to, self.controls.pressed = at, None
        elif intent.act in (Input.RELEASE, Input.CANCEL):
            self._held = self._carried_to = None
            if held and is_carried and at is not None:
                self._join(held[0], self._stand_at(at))
        super().handle(intent)

    def _stand_at(self, point: Vector2) -> Stand | None:
        return next((stand for stand in self._stands if stand.box.collidepoint(point)), None)

    def _figure_at(self, point: Vector2) -> tuple[Guest, Vector2] | None:
        if not (stand := self._stand_at(point)):
            return None
        return min(stand.spots, key=lambda guest: abs(stand.spots[guest].x - point.x)), point

    @property
    def _has_more(self) -> bool:
        return self.pages.page + 1 < self._layout.pages_of_payments

    def back(self) -> None:
        if self._on_picking:
            self._on_picking = self._picked = None
            self.ignore_second_click()
        elif isinstance(self._then, routes.Open):  # Esc led here from the ceremony, so it leads on.
            self._go_on()
        else:
            super().back()

    def _go_on(self) -> None:
        """Nobody leaves without seeing every payment."""
        self.ignore_second_click()
        if self._has_more:
            self.pages.turn(1)
            return
        self.go(To.BACK)
        if self._then:
            self.go(self._then)


def _blank_card(painter: Painter, card: FRect, fill: str) -> list[Vector2]:
    """It returns the middle of each of its two lines."""
    depth.slab(painter, card, fill)
    return [Vector2(line.centerx, line.centery - 2) for line in rows(card.inflate(0, -14), 2, 0)]
