"""The end of an evening: the awards, the podium, the crown, and who pays whom."""

import math
from enum import Enum, auto

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.chore import WAITED_FOR, Chore
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import awards, ledger
from lcr_game.party.scores.awards import Award
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.figures import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at, columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing import cast, crowning, keepsakes, payments, prize_giving
from lcr_game.ui.screens.closing.running_order import AWARD_SECONDS, RunningOrder
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.family import occasion
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.screens.screen import Screen, Sheet
from lcr_game.ui.table.drawing import prompts
from lcr_game.ui.table.world.places import MENU_BUTTON
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style

_UNATTENDED_SECONDS = 8  # for each page
_HEADING = box_at((MIDDLE_X, 108), 1500, 104)


class Page(Enum):
    PODIUM = auto()
    AWARDS = auto()
    PAYMENTS = auto()


class Ceremony(Scene, Sheet):
    is_overlay = False
    follows_speed = True

    def __init__(self, context: Context, evening: Evening, *, is_past: bool = False) -> None:
        super().__init__(context)
        self._evening, self._is_past = evening, is_past
        self._table = ledger.closing_order(evening)
        self._payments = ledger.payments(ledger.standings(evening))
        self._page = Page.PODIUM
        self._to_come = [Page.AWARDS] * is_past + [Page.PAYMENTS] * bool(self._payments)
        self._rested = 0.0  # seconds on this page, with nobody there to turn it
        self._judging = Chore(awards.awards(evening))
        self._stage([], [])
        context.hush()
        self._judge()
        self._follow()

    @property
    def is_skippable(self) -> bool:
        return not self._is_past and (not self._judging.is_done or super().is_skippable)

    @property
    def _now(self) -> float:
        is_over = self._is_past or (self._judging.is_done and self.playhead.is_over)
        return math.inf if is_over else self.playhead.now

    @property
    def _can_undo(self) -> bool:
        is_open = not (self._is_past or self._evening.ended)
        return is_open and self._evening.grand_final is not None and self.shown.can_undo

    def _stage(self, given: list[Award], holders: list[Guest]) -> None:
        self._order = RunningOrder(crowning.steps_of(self._evening), given, holders)
        is_large = self.settings.large_print
        self._crowning = crowning.Crowning(self._order, self._evening, is_large=is_large)
        called = {award.holder for award in given} | self._crowning.away(math.inf) | {*holders}
        guests = self._evening.guests.values()
        self._seats = cast.wings(sorted(guests, key=lambda guest: guest not in called))

    def _judge(self) -> bool:
        """True once the awards are known, and the show begins."""
        if not self._judging.work(WAITED_FOR):
            return False
        if not self._is_past:
            evening, past = self._evening, self.context.party.past
            past.work(WAITED_FOR)
            defending = occasion.defending_champions(past, evening.day, apart_from=evening)
            here = defending.intersection(self.guests.seats)
            holders = [guest for guest in evening.guests.values() if guest.id in here]
            self._stage(awards.to_announce(self._judging.result or {}, evening), holders)
            moves = not self.settings.reduced_motion
            self.playhead.start(self._order.timeline(self.shown.guests, moves=moves))
        return True

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds) and self._page == Page.PODIUM
        has_changed |= self._judge()
        if self.context.host.programme.runs_itself and not (self._is_past or self.is_skippable):
            has_changed |= self._turn_by_itself(seconds)
        self._follow()
        return has_changed

    def _turn_by_itself(self, seconds: float) -> bool:
        self._rested += seconds
        if self._is_last_page:
            if self._rested < math.inf:
                self._rested = math.inf
                onward = To.QUIT if self._evening.ended else To.AFTER_CELEBRATION
                self.go_after(_UNATTENDED_SECONDS, onward)
        elif self._rested * self.rate >= _UNATTENDED_SECONDS:
            self._go_on()
            return True
        return False

    def _follow(self) -> None:
        self.routes_when_locked = () if self.is_skippable else None
        self.shows_payments = self._page == Page.PAYMENTS
        if self._page == Page.PAYMENTS:
            self.title = payments.heading(self._evening.currency)
        elif self._page == Page.AWARDS:
            self.title = _("An award for everyone")
        elif self._is_past:
            self.title = formats.long_date(self._evening.day)
        else:
            line = self.playhead.timeline.line(self.playhead.now)
            self.title = line.words if line else _("What an evening!")

    def handle(self, intent: Intent) -> None:
        on_menu = intent.at is not None and MENU_BUTTON.collidepoint(intent.at)
        if self._can_undo and intent.act == Act.UNDO:
            self.go(To.UNDO)
        elif self._can_undo and intent.act == Act.BACK:
            self.go(To.PAUSE)
        elif self._can_undo and on_menu:  # even while a click would skip
            Sheet.handle(self, intent)
        else:
            super().handle(intent)

    def back(self) -> None:
        self.go(To.BACK) if self._is_past else self._go_on()

    @property
    def _is_last_page(self) -> bool:
        return not self._to_come and not self._has_more_payments

    @property
    def _has_more_payments(self) -> bool:
        return self._page == Page.PAYMENTS and self.pages.page + 1 < self.pages.count

    def _go_on(self) -> None:
        """Nobody leaves without seeing every payment."""
        if self._is_last_page:
            self.go(To.BACK if self._is_past else To.GOOD_NIGHT)
        elif self._has_more_payments:
            self.pages.turn(1)
        else:
            self._page, self.pages.page, self.pages.count = self._to_come.pop(0), 0, 1
        self._rested, self.controls.focus = 0, MAIN
        self.ignore_second_click()
        self._follow()

    def paint(self, painter: Painter) -> None:
        """The show has a bigger heading than a sheet's."""
        if self._page != Page.PODIUM or self.complaint:
            super().paint(painter)
        else:
            Screen.paint(self, painter)
            prompts.draw_heading(painter, self.captioned(self.title), _HEADING, 88)

    def draw(self, painter: Painter, form: Form) -> None:
        if self._page == Page.PODIUM:
            self.lay_out()
            self._draw_show(painter, self._now, moves=not self.settings.reduced_motion)
            if self._is_past:
                form.button(MENU_BUTTON, "", self.back, "close")
            elif self._can_undo:
                form.button(MENU_BUTTON, "", self.to(To.PAUSE), "menu", key="menu")
        elif self._page == Page.AWARDS:
            painter.soft_backdrop()
            self._draw_awards(painter, self.frame(painter))
        else:
            painter.soft_backdrop()
            body = self.frame(painter, payments.sheet_size(len(self._payments)))
            payments.draw(painter, self._payments, self._evening.currency, body, self.pages)
        if not self.is_skippable:
            self._draw_buttons(form)

    def _draw_show(self, painter: Painter, now: float, *, moves: bool) -> None:
        order = self._order
        draw_bare_room(painter, now < order.crowned_at)
        if moves and now > order.crowned_at:
            confetti.draw_confetti(painter, now - order.crowned_at, self.context.thrift.effects)
        if now >= order.podium_at:
            if self._crowning.width <= cast.BETWEEN_THE_WINGS:
                self._draw_wings(painter, now, self._crowning.away(now), moves)
            self._crowning.draw(painter, now, self._seats, moves=moves)
            return
        giving = {at: a for at, a in order.awards.items() if at <= now < at + AWARD_SECONDS}
        self._draw_wings(painter, now, {award.holder for award in giving.values()}, moves)
        prize_giving.draw_platform(painter)
        for at, award in giving.items():
            seat = self._seats[award.holder]
            prize_giving.draw_giving(painter, award, seat, now - at, moves=moves)
        if not giving:
            painter.picture("art/trophy", (MIDDLE_X, 430), 370)

    def _draw_wings(self, painter: Painter, now: float, away: set[Guest], moves: bool) -> None:
        """Each keeps the medal that they were given."""
        medals = {award.holder: award.feat for at, award in self._order.awards.items() if at < now}
        mood = Mood.CHEERING if now >= self._order.crowned_at else Mood.APPLAUDING
        for index, (guest, seat) in enumerate(self._seats.items()):
            beat = int(now * 3 + index / 5) % 2 if moves and now < math.inf else 0
            cast.draw_onlooker(painter, None if guest in away else guest, seat, mood, beat)
            if guest in medals and guest not in away:
                pin = (seat.x + 0.25 * seat.height, seat.y)
                prize_giving.draw_medal(painter, medals[guest], pin, 0.36 * seat.height)

    def _draw_awards(self, painter: Painter, body: FRect) -> None:
        colours, count = painter.colours, len(self._table)
        across = 2 if count <= 6 else 3
        for row, box in self.pages.place(
            self._table, body, across, min(5, math.ceil(count / across))
        ):
            depth.slab(painter, box)
            if self._judging.result:
                inks = (colours.text, colours.accent, colours.soft_text)
                prize_giving.draw_card(painter, self._judging.result[row.guest.id], box, inks)

    def _draw_buttons(self, form: Form) -> None:
        picture, workbook, onward = columns(self.footer, 3, 20)
        form.button(picture, _("Save a picture"), self._save_picture, "picture")
        form.button(workbook, _("Save a spreadsheet"), self._save_workbook, "save")
        if self._is_last_page:
            label, icon = _("Done"), "check"
        elif self._has_more_payments:
            label, icon = _("More payments"), "forward"
        elif self._to_come[0] == Page.AWARDS:
            label, icon = _("Awards"), "star"
        else:
            label, icon = _("Settle up"), "scales"
        form.button(onward, label, self._go_on, icon, Style.GO, key=MAIN)

    def _save_picture(self) -> None:
        steps = keepsakes.save_picture(self.context.party, self._evening, self.context.theme)
        self.go(
            routes.Work(
                _("Drawing the picture"), steps, lambda path: self.go(keepsakes.saved_notice(path))
            )
        )

    def _save_workbook(self) -> None:
        self.go(keepsakes.saved_notice(keepsakes.save_workbook(self.context.party, self._evening)))
