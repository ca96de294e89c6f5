"""What the chips stand for."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.base.mistake import Mistake
from lcr_game.party.amounts import parse_money
from lcr_game.party.stakes import SIGNS, StakeKind, Stakes, decimal
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.field import Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import phrases
from lcr_game.words import rules as rule_words

KINDS = {
    StakeKind.NONE: (entry("Just for fun"), "heart"),
    StakeKind.TREATS: (entry("For treats"), "candy"),
    StakeKind.MONEY: (entry("For money"), "coins"),
}
_USUAL_CENTS = (5, 10, 25, 50, 100, 500)


class StakesSheet(Sheet):
    heading = entry("What are we playing for?")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._amount = Field("0.25", 16, self.back)
        self._show(context.settings.stakes)

    def draw(self, painter: Painter, form: Form) -> None:
        stakes, tonight = self.settings.stakes, self.host.evening.currency
        body = self.frame(painter, (1400, 800))
        kinds = columns(FRect(body.topleft, (body.w, 120)), 3, 24)
        for (kind, (words, icon)), box in zip(KINDS.items(), kinds, strict=True):
            is_allowed = not tonight or kind in (StakeKind.NONE, tonight.kind)
            choose = partial(self._choose, replace(stakes, kind=kind)) if is_allowed else None
            style = Style.CHOSEN if kind == stakes.kind else Style.PLAIN
            form.button(box, _(words), choose, icon, style, size=44, why=_why_fixed(tonight))
        rest = FRect(body.x, body.y + 148, body.w, body.h - 148)
        if stakes.kind == StakeKind.MONEY:
            self._draw_money(painter, form, FRect(rest.topleft, (rest.w, 88)))
            rest = FRect(rest.x, rest.y + 220, rest.w, rest.h - 220)
        painter.words(self._explanation(stakes), rest, 40, painter.colours.soft_text)
        if tonight:
            room = FRect(self.footer.topleft, (self.footer.w - 330, self.footer.h))
            painter.words(_why_fixed(tonight), room, 32, painter.colours.soft_text, "left")
        self.done_button(form)

    def _draw_money(self, painter: Painter, form: Form, row: FRect) -> None:
        stakes, tonight = self.settings.stakes, self.host.evening.currency
        painter.words(_("One chip is worth"), FRect(row.topleft, (350, row.h)), 40, align="left")
        self._amount.paint(form, FRect(row.x + 370, row.y, 300, row.h))
        signs = [tonight.sign] if tonight else list(dict.fromkeys([*SIGNS, stakes.sign]))
        form.chooser(
            FRect(row.right - 600, row.y, 600, row.h),
            _("Currency"),
            signs,
            stakes.sign,
            lambda sign: self._choose(replace(self._typed(), sign=sign)),
            width=300,
            wraps=True,
        )
        for cents, box in zip(
            _USUAL_CENTS, columns(row.move(0, 112), len(_USUAL_CENTS), 16), strict=True
        ):
            choose = partial(self._choose, replace(stakes, cents=cents))
            style = Style.CHOSEN if decimal(cents) == self._amount.value else Style.PLAIN
            form.button(box, stakes.format(cents), choose, style=style)

    def _explanation(self, stakes: Stakes) -> str:
        rules = self.settings.rules
        if not stakes:
            return _("Wins are counted, and nobody owes anything.")
        if self.field:
            try:
                stakes = self._typed()
            except Mistake as mistake:
                return str(mistake) if self._amount.value.strip() else ""
        amount = phrases.worth(rules.starting_chips, stakes)
        then = rule_words.stakes_warning(rules) or _("The end of the evening shows who owes whom.")
        return " ".join([_("Everyone puts in {amount} a game.").format(amount=amount), then])

    def _typed(self) -> Stakes:
        tonight = self.host.evening.currency
        typed = parse_money(self._amount.value, (tonight or self.settings.stakes).sign)
        if tonight and typed.sign != tonight.sign:
            raise Mistake(_why_fixed(tonight))
        return typed

    def _choose(self, stakes: Stakes) -> None:
        tonight = self.host.evening.currency
        self.context.change(stakes=replace(stakes, sign=tonight.sign) if tonight else stakes)
        self._show(stakes)

    def _show(self, stakes: Stakes) -> None:
        self._amount.set(decimal(stakes.cents))
        self.field = self._amount if stakes.kind == StakeKind.MONEY else None

    def back(self) -> None:
        if self.field:
            self._choose(self._typed())
        super().back()


def _why_fixed(tonight: Stakes) -> str:
    if tonight.kind == StakeKind.TREATS:
        return _("This evening is played for treats; end it first to change that.")
    return _("Tonight's balances are in {sign}; end the evening first to change that.").format(
        sign=tonight.sign
    )


def label(stakes: Stakes) -> str:
    """For the button that leads here."""
    if stakes.kind == StakeKind.MONEY:
        return _("{amount} a chip").format(amount=stakes.format(stakes.cents))
    return _(KINDS[stakes.kind][0])
