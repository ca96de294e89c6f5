"""The end of an evening: the awards, the podium, and the crown."""

import math
from collections.abc import Iterator

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.scores import awards, ledger, tab
from lcr_game.party.scores.awards import Award
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing import keepsakes, onlookers, prize_giving
from lcr_game.ui.screens.closing.crowning import Crowning
from lcr_game.ui.screens.closing.settle_up import SettleUp, has_a_tab
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.family import occasion
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.screens.screen import Screen, Sheet
from lcr_game.ui.table.world.places import MENU_BUTTON
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.beats import Beat, caption, skip_mark, sound, together, wait
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.tweens import Instant, Track
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form, Style


class Ceremony(Scene, Sheet):
    is_overlay = False
    stays_for = 8

    def __init__(self, context: Context, evening: Evening, *, is_past: bool = False) -> None:
        super().__init__(context)
        self._evening, self._is_past, self.is_news = evening, is_past, not is_past
        self._table = ledger.closing_order(evening)
        self._lists_awards = False
        self._awards: dict[str, Award] = {}  # It is empty until they are judged.
        if context.host.programme.runs_itself and not is_past:
            self.leads_to = self._by_way_of_payments(To.AFTER_CELEBRATION)
        self.begin()
        self.start_chore(self._judge())
        context.hush()
        self._follow()

    def script(self) -> Iterator[Beat]:
        evening, known = self._evening, self.shown.guests
        given, holders = [], []
        if self.is_news and self._awards:
            given = awards.to_announce(self._awards, evening)
            defending = occasion.defending_tonight(self.context.party, evening.day)
            here = defending.intersection(self.guests.seats)
            holders = [guest for guest in evening.guests.values() if guest.id in here]
        self._prize_giving, self._has_a_podium = prize_giving.PrizeGiving(), Track(False)
        self._crowning = Crowning(evening, holders, is_large=self.settings.large_print)
        called = {*(award.holder for award in given), *self._crowning.podium.spots, *holders}
        guests = sorted(evening.guests.values(), key=lambda guest: guest not in called)
        parts = onlookers.seated(onlookers.wings(guests), guests)
        self.parts += parts.values()
        if self.is_news and not self._awards:
            return  # The room waits in its seats, and the script begins again with the awards.

        yield together(caption(_("What an evening!")), sound("applause"), wait(1.2))
        for award in given:
            yield skip_mark()
            yield from self._prize_giving.give(award, parts[award.holder], known)
        yield self._has_a_podium.to(True)
        yield from self._crowning.script(parts, known)

    @property
    def is_skippable(self) -> bool:
        return not self._is_past and (not self._awards or super().is_skippable)

    @property
    def headline(self) -> str:
        return self.title if self._is_past else super().headline

    @property
    def can_undo(self) -> bool:
        is_open = not (self._is_past or self._evening.ended)
        return is_open and self._evening.grand_final is not None and self.shown.can_undo

    def _judge(self) -> Steps[None]:
        """The show begins once the awards are known."""
        self._awards = yield from awards.awards(self._evening)
        self.begin()

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds) and not self._lists_awards
        self._follow()
        return has_changed

    def _follow(self) -> None:
        if self._lists_awards:
            self.title = _("An award for everyone")
        elif self._is_past:
            self.title = formats.long_date(self._evening.day)
        else:
            self.title = self.line or _("What an evening!")

    def handle(self, intent: Intent) -> None:
        on_menu = intent.at is not None and MENU_BUTTON.collidepoint(intent.at)
        if self.can_undo and intent.act == Act.BACK:
            self.go(To.PAUSE)
        elif self.can_undo and on_menu:  # even while a click would skip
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
        """Only the list of awards has a sheet's heading."""
        super().paint(painter) if self._lists_awards else Screen.paint(self, painter)

    def draw(self, painter: Painter, form: Form) -> None:
        if self._lists_awards:
            painter.soft_backdrop()
            self._draw_awards(painter, self.frame(painter))
            self.draw_buttons(form)
            return
        self.lay_out()
        super().draw(painter, form)
        if self._is_past:
            form.button(MENU_BUTTON, "", self.back, "close")
        elif self.can_undo:
            form.button(MENU_BUTTON, "", self.to(To.PAUSE), "menu", key="menu")

    def draw_set(self, painter: Painter, now: Instant) -> None:
        crowning = self._crowning
        draw_bare_room(painter, spotlight=1 - crowning.glory.at(now))
        if self._has_a_podium.at(now):
            effects = self.context.quality.effects
            confetti.draw_confetti(painter, crowning.confetti_age.at(now), effects)
            crowning.draw_podium(painter, now)
        else:
            self._prize_giving.draw_platform(painter)

    def draw_action(self, painter: Painter, now: Instant) -> None:
        super().draw_action(painter, now)
        if self._has_a_podium.at(now):
            self._crowning.draw_crowns(painter, now)
        else:
            self._prize_giving.draw_award(painter, now)

    def _draw_awards(self, painter: Painter, body: FRect) -> None:
        colours, count = painter.colours, len(self._table)
        across = 2 if count <= 6 else 3
        for row, box in self.pages.place(
            self._table, body, across, min(5, math.ceil(count / across))
        ):
            depth.slab(painter, box)
            if self._awards:
                inks = (colours.text, colours.accent, colours.soft_text)
                prize_giving.draw_card(painter, self._awards[row.guest.id], box, inks)

    def draw_buttons(self, form: Form) -> None:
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
