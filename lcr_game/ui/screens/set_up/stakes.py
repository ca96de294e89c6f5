"""What the chips stand for."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from lcr_game.party.stakes import SIGNS, StakeKind, Stakes, decimal, parse_money
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.field import Field
from lcr_game.ui.widgets.form import Form, Style

if TYPE_CHECKING:
    from lcr_game.ui.app import App

KINDS = {
    StakeKind.NONE: ("Just for fun", "heart"),
    StakeKind.TREATS: ("For treats", "candy"),
    StakeKind.MONEY: ("For money", "coins"),
}
_USUAL_CENTS = (5, 10, 25, 50, 100)


class StakesSheet(Sheet):
    title = "What are we playing for?"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._amount = Field("0.25", 12, self.back)
        self._show(app.settings.stakes)

    def draw(self, painter: Painter, form: Form) -> None:
        stakes, tonight = self.app.settings.stakes, self.host.evening.currency
        body = self.frame(painter, (1400, 800))
        kinds = columns(FRect(body.topleft, (body.w, 120)), 3, 24)
        for (kind, (label, icon)), box in zip(KINDS.items(), kinds, strict=True):
            is_allowed = not tonight or kind in (StakeKind.NONE, tonight.kind)
            choose = partial(self._choose, replace(stakes, kind=kind)) if is_allowed else None
            style = Style.CHOSEN if kind == stakes.kind else Style.PLAIN
            form.button(box, label, choose, icon, style, size=44)
        rest = FRect(body.x, body.y + 148, body.w, body.h - 148)
        if stakes.kind == StakeKind.MONEY:
            self._draw_money(painter, form, FRect(rest.topleft, (rest.w, 88)))
            rest = FRect(rest.x, rest.y + 220, rest.w, rest.h - 220)
        painter.words(self._explanation(stakes), rest, 40, painter.colours.soft_text)
        self.done_button(form)

    def _draw_money(self, painter: Painter, form: Form, row: FRect) -> None:
        stakes, tonight = self.app.settings.stakes, self.host.evening.currency
        painter.text("One chip is worth", (row.x, row.centery), 40, align="left")
        self._amount.paint(form, FRect(row.x + 370, row.y, 300, row.h))
        signs = [tonight.sign] if tonight else list(dict.fromkeys([*SIGNS, stakes.sign]))
        form.chooser(
            FRect(row.right - 600, row.y, 600, row.h),
            "Currency",
            signs,
            stakes.sign,
            lambda sign: self._choose(replace(self._typed(), sign=sign)),
            width=300,
            wraps=True,
        )
        for cents, box in zip(_USUAL_CENTS, columns(row.move(0, 112), 5, 20), strict=True):
            choose = partial(self._choose, replace(stakes, cents=cents))
            style = Style.CHOSEN if decimal(cents) == self._amount.value else Style.PLAIN
            form.button(box, stakes.format(cents), choose, style=style)

    def _explanation(self, stakes: Stakes) -> str:
        rules = self.app.settings.rules
        if not stakes:
            return "Wins are counted, and nobody owes anything."
        words = f"Everyone puts in {stakes.format(stakes.worth(rules.starting_chips))} a game."
        if rules.final_roll:
            return f"{words} With the final roll, everyone may have to pay in again."
        return f"{words} The end of the evening shows who owes whom."

    def _typed(self) -> Stakes:
        return parse_money(self._amount.value, self.app.settings.stakes.sign)

    def _choose(self, stakes: Stakes) -> None:
        tonight = self.host.evening.currency
        self.app.change(stakes=replace(stakes, sign=tonight.sign) if tonight else stakes)
        self._show(stakes)
        self.app.follow_field()

    def _show(self, stakes: Stakes) -> None:
        self._amount.set(decimal(stakes.cents))
        self.field = self._amount if stakes.kind == StakeKind.MONEY else None

    def back(self) -> None:
        if self.field:
            self._choose(self._typed())
        super().back()
