"""The end of an evening: the awards, the podium, and the crown."""

import math

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import awards, ledger, tab
from lcr_game.party.scores.awards import Award
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.figures import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at, columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing import cast, crowning, keepsakes, prize_giving
from lcr_game.ui.screens.closing.running_order import AWARD_SECONDS, RunningOrder
from lcr_game.ui.screens.closing.settle_up import SettleUp, has_a_tab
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
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form, Style

_UNATTENDED_SECONDS = 8
_HEADING = box_at((MIDDLE_X, 108), 1500, 104)


class Ceremony(Scene, Sheet):
    is_overlay = False
    follows_speed = True

    def __init__(self, context: Context, evening: Evening, *, is_past: bool = False) -> None:
        super().__init__(context)
        self._evening, self._is_past = evening, is_past
        self._table = ledger.closing_order(evening)
        self._lists_awards = self._is_leaving = False
        self._judging = self.start_chore(self._judge())
        self._stage([], [])
        context.hush()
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

    def _judge(self) -> Steps[dict[str, Award]]:
        """The show begins once the awards are known."""
        given = yield from awards.awards(self._evening)
        if not self._is_past:
            evening = self._evening
            defending = occasion.defending_tonight(self.context.party, evening.day)
            here = defending.intersection(self.guests.seats)
            holders = [guest for guest in evening.guests.values() if guest.id in here]
            self._stage(awards.to_announce(given, evening), holders)
            moves = not self.settings.reduced_motion
            self.playhead.start(self._order.timeline(self.shown.guests, moves=moves))
        return given

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds) and not self._lists_awards
        is_unattended = self.context.host.programme.runs_itself and not self._is_past
        if is_unattended and not (self.is_skippable or self._is_leaving):
            self._is_leaving = True
            self.go_after(_UNATTENDED_SECONDS, self._by_way_of_payments(To.AFTER_CELEBRATION))
        self._follow()
        return has_changed

    def _follow(self) -> None:
        self.routes_when_locked = () if self.is_skippable else None
        if self._lists_awards:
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
        self.go(To.BACK if self._is_past else self._by_way_of_payments(To.GOOD_NIGHT))

    def _by_way_of_payments(self, onward: To) -> routes.Route:
        return (
            routes.Open(SettleUp, self._evening, onward)
            if tab.to_ask_for(self._evening)
            else onward
        )

    def _list_awards(self) -> None:
        self._lists_awards, self.controls.focus = True, MAIN
        self.ignore_second_click()
        self._follow()

    def paint(self, painter: Painter) -> None:
        """The show has a bigger heading than a sheet's."""
        if self._lists_awards or self.complaint:
            super().paint(painter)
        else:
            Screen.paint(self, painter)
            prompts.draw_heading(painter, self.captioned(self.title), _HEADING, 88)

    def draw(self, painter: Painter, form: Form) -> None:
        if not self._lists_awards:
            self.lay_out()
            self._draw_show(painter, self._now, moves=not self.settings.reduced_motion)
            if self._is_past:
                form.button(MENU_BUTTON, "", self.back, "close")
            elif self._can_undo:
                form.button(MENU_BUTTON, "", self.to(To.PAUSE), "menu", key="menu")
        else:
            painter.soft_backdrop()
            self._draw_awards(painter, self.frame(painter))
        if not self.is_skippable:
            self._draw_buttons(form)

    def _draw_show(self, painter: Painter, now: float, *, moves: bool) -> None:
        order = self._order
        draw_bare_room(painter, now < order.crowned_at)
        if moves and now > order.crowned_at:
            confetti.draw_confetti(painter, now - order.crowned_at, self.context.quality.effects)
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
        evening = self._evening
        is_owed = bool(tab.to_ask_for(evening))
        buttons: list[tuple[str, Action, str]] = [
            (_("Save a picture"), self._save_picture, "picture"),
            (_("Save a spreadsheet"), self._save_workbook, "save"),
        ]
        if has_a_tab(evening):
            buttons.append((_("Payments"), self.to(routes.Open(SettleUp, evening)), "scales"))
        if self._is_past and not self._lists_awards:
            buttons.append((_("Awards"), self._list_awards, "star"))
        elif is_owed and not self._is_past:
            buttons[2:] = [(_("Settle up"), self.back, "scales")]
        else:
            buttons.append((_("Done"), self.back, "check"))
        *boxes, last = columns(self.footer, len(buttons), 20)
        for (label, action, icon), box in zip(buttons, boxes, strict=False):
            form.button(box, label, action, icon)
        form.button(last, *buttons[-1], Style.GO, key=MAIN)

    def _save_picture(self) -> None:
        steps = keepsakes.save_picture(self.context.party, self._evening, self.context.theme)
        self.go(
            routes.Work(
                _("Drawing the picture"), steps, lambda path: self.go(keepsakes.saved_notice(path))
            )
        )

    def _save_workbook(self) -> None:
        self.go(keepsakes.saved_notice(keepsakes.save_workbook(self.context.party, self._evening)))
