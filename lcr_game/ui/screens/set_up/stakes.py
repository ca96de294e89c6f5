"""What the game is played for, and how that is shared."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from lcr_game.base import formats, names
from lcr_game.base.language import _, entry
from lcr_game.base.mistake import Mistake
from lcr_game.party.games import currencies
from lcr_game.party.games.amounts import parse_money, parse_shares
from lcr_game.party.games.stakes import MAX_PLACES, StakeKind, Stakes
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import phrases, prizes
from lcr_game.words import rules as rule_words

KINDS = {
    StakeKind.NONE: (entry("Just for fun"), "heart"),
    StakeKind.TREATS: (entry("For treats"), "candy"),
    StakeKind.MONEY: (entry("For money"), "coins"),
    StakeKind.PRIZES: (entry("For prizes"), "trophy"),
    StakeKind.GIFTS: (entry("Gift exchange"), "gift"),
}
_FREE = {
    StakeKind.NONE: entry("Wins are counted, and nobody owes anything."),
    StakeKind.PRIZES: entry("Name them if you like, such as “the big box”. Nobody owes anything."),
    StakeKind.GIFTS: entry("Everyone picks a gift, in the order in which they finish."),
}
_TO_ANOTHER_FIELD = (Act.NEXT, Act.PREVIOUS, Act.UP, Act.DOWN)
_USUAL_SHARES = ((100,), (70, 30), (60, 30, 10))
_LABEL_WIDTH, _ROW, _MAX_TREAT_LENGTH = 370, 104, 16


class StakesSheet(Sheet):
    heading = entry("What are we playing for?")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        stakes = self.settings.stakes
        self._amount = Field("", 20, self.back)
        self._write_amount()
        self._treat = Field(_("treats"), _MAX_TREAT_LENGTH, self.back, stakes.treat)
        self._shares = Field("60/30/10", 12, self.back, _written(stakes.shares))
        named = [*stakes.prizes, *[""] * MAX_PLACES]
        self._prizes = [
            Field(_(hint), names.MAX_NAME_LENGTH, partial(self._after_prize, rank), named[rank])
            for rank, hint in enumerate(prizes.UNNAMED)
        ]
        self._show(stakes.kind)

    def _show(self, kind: StakeKind) -> None:
        first = {
            StakeKind.MONEY: self._amount,
            StakeKind.TREATS: self._treat,
            StakeKind.PRIZES: self._prizes[0],
        }
        self.field = first.get(kind)

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        if intent.act in _TO_ANOTHER_FIELD and isinstance(self.controls.focus, Field):
            self._type_in(self.controls.focus)

    def draw(self, painter: Painter, form: Form) -> None:
        stakes, tonight = self.settings.stakes, self.shown.evening.currency
        body = self.frame(painter)
        kinds = columns(FRect(body.topleft, (body.w, 120)), len(KINDS), 16)
        for (kind, (words, icon)), box in zip(KINDS.items(), kinds, strict=True):
            is_allowed = not tonight or kind in (*_FREE, tonight.kind)
            choose = partial(self._choose_kind, kind) if is_allowed else None
            style = Style.CHOSEN if kind == stakes.kind else Style.PLAIN
            form.button(box, _(words), choose, icon, style, why=_why_fixed(tonight))
        lines = [FRect(body.x, body.y + 148 + _ROW * n, body.w, 86) for n in range(4)]
        if stakes.kind == StakeKind.MONEY:
            self._draw_money(form, *lines[:2])
            self._draw_paying(form, lines[3])
        elif stakes.kind == StakeKind.TREATS:
            self._draw_field(
                form, self._treat, _beside(painter, _("The treats are"), lines[0], 600)
            )
        elif stakes.kind == StakeKind.PRIZES:
            self._draw_prizes(form, lines)
        if stakes:
            self._draw_shares(form, lines[2 if stakes.kind == StakeKind.MONEY else 1])
        top = (
            (lines[3].bottom if stakes.kind != StakeKind.TREATS else lines[2].bottom)
            if self.field
            else lines[0].top
        )
        painter.words(
            self._explanation(),
            FRect(body.x, top, body.w, body.bottom - top),
            40,
            painter.colours.soft_text,
        )
        if tonight:
            room = FRect(self.footer.topleft, (self.footer.w - 330, self.footer.h))
            painter.words(_why_fixed(tonight), room, 32, painter.colours.soft_text, "left")
        self.done_button(form)

    def _draw_field(self, form: Form, field: Field, box: FRect) -> None:
        """Only one takes the typing. A click on another, or Tab, hands it over."""
        if field is self.field:
            field.paint(form, box)
        else:
            form.button(
                box, field.value or field.hint, partial(self._type_in, field), "pencil", key=field
            )

    def _draw_money(self, form: Form, row: FRect, usual: FRect) -> None:
        stakes, tonight = self.settings.stakes, self.shown.evening.currency
        typed = None
        with suppress(Mistake):  # the explanation says it
            stakes = typed = self._typed_money()
        signs = dict.fromkeys([currencies.local_sign(), *currencies.SIGNS, stakes.sign])
        self._draw_field(
            form, self._amount, _beside(form.painter, _("One chip is worth"), row, 340)
        )
        form.chooser(
            FRect(row.right - 600, row.y, 600, row.h),
            _("Currency"),
            [tonight.sign] if tonight else list(signs),
            stakes.sign,
            self._choose_sign,
            width=300,
            wraps=True,
        )
        values = currencies.usual_values(stakes.sign)
        boxes = columns(_beside(form.painter, "", usual), len(values), 14)
        for cents, box in zip(values, boxes, strict=True):
            offer = replace(stakes, cents=cents)
            style = Style.CHOSEN if offer == typed else Style.PLAIN
            form.button(box, offer.format(cents), partial(self._choose_money, offer), style=style)

    def _draw_paying(self, form: Form, row: FRect) -> None:
        stakes, ways = (
            self.settings.stakes,
            [(False, _("On a tab")), (True, _("Cash, game by game"))],
        )
        if self.settings.real_dice:
            ways.reverse()
        boxes = columns(_beside(form.painter, _("Paying"), row), len(ways), 14)
        for (is_cash, words), box in zip(ways, boxes, strict=True):
            choose = partial(self.context.change, stakes=replace(stakes, is_cash=is_cash))
            style = Style.CHOSEN if is_cash == stakes.is_cash else Style.PLAIN
            form.button(box, words, choose, style=style)

    def _draw_shares(self, form: Form, row: FRect) -> None:
        *usual, own = columns(_beside(form.painter, _("Shares, by place"), row), 4, 14)
        for shares, box in zip(_USUAL_SHARES, usual, strict=True):
            style = Style.CHOSEN if _written(shares) == self._shares.value else Style.PLAIN
            words = _written(shares) if shares[1:] else _("Winner takes all")
            form.button(box, words, partial(self._shares.set, _written(shares)), style=style)
        if self.field is not self._shares and self._shares.value in map(_written, _USUAL_SHARES):
            type_in = partial(self._type_in, self._shares)
            form.button(own, _("Other"), type_in, "pencil", key=self._shares)
        else:
            self._draw_field(form, self._shares, own)

    def _draw_prizes(self, form: Form, lines: list[FRect]) -> None:
        count = len(self.settings.stakes.prizes)
        for places, box in enumerate(
            columns(_beside(form.painter, _("How many?"), lines[0], 900), MAX_PLACES), 1
        ):
            style = Style.CHOSEN if places == count else Style.PLAIN
            form.button(
                box, str(places), partial(self._choose_prizes, places), style=style, size=44
            )
        for field, line in zip(self._prizes[:count], lines[1:], strict=False):
            self._draw_field(form, field, _beside(form.painter, field.hint, line, 900))

    def _explanation(self) -> str:
        try:
            stakes, rules = self._typed(), self.settings.rules
        except Mistake as mistake:
            return str(mistake)
        if not stakes:
            return _(_FREE[stakes.kind])
        amount = phrases.worth(rules.starting_chips, stakes)
        warning = rule_words.stakes_warning(rules) if self.settings.heats is None else ""
        is_owed = stakes.kind == StakeKind.MONEY and not stakes.is_cash
        then = warning or (
            _("The end of the evening shows who owes whom.")
            if is_owed
            else _("The winner takes it from the table, so nobody owes anything.")
        )
        return " ".join([_("Everyone puts in {amount} a game.").format(amount=amount), then])

    def _typed_money(self) -> Stakes:
        stakes, tonight = self.settings.stakes, self.shown.evening.currency
        money = parse_money(self._amount.value, (tonight or stakes).sign)
        if tonight and money.sign != tonight.sign:
            raise Mistake(_why_fixed(tonight))
        typed = replace(stakes, cents=money.cents, sign=money.sign)
        if typed != stakes and not _can_be_paid(typed):  # one that was saved may stay
            raise Mistake(_("Amounts in {sign} are whole numbers.").format(sign=typed.sign))
        return typed

    def _typed(self) -> Stakes:
        stakes = self.settings.stakes
        if stakes.kind == StakeKind.MONEY:
            stakes = self._typed_money()
        named = tuple(names.tidy(field.value) for field in self._prizes[: len(stakes.prizes)])
        shares = parse_shares(self._shares.value) if stakes else (100,)
        return replace(stakes, treat=names.tidy(self._treat.value), shares=shares, prizes=named)

    def _type_in(self, field: Field) -> None:
        self.field, self.controls.focus = field, FIELD
        field.set(field.value)  # selected, so that typing replaces it

    def _after_prize(self, rank: int) -> None:
        self._type_in(self._prizes[rank + 1]) if self.settings.stakes.prizes[
            rank + 1 :
        ] else self.back()

    def _choose_kind(self, kind: StakeKind) -> None:
        stakes, tonight = self.settings.stakes, self.shown.evening.currency
        named = stakes.prizes or ("",) * (kind == StakeKind.PRIZES)
        is_untouched = (stakes.sign, stakes.cents) == (Stakes.sign, Stakes.cents)
        is_first_money = kind == StakeKind.MONEY != stakes.kind and is_untouched
        sign = currencies.local_sign() if is_first_money else stakes.sign
        sign = tonight.sign if tonight else sign
        chosen = replace(stakes, kind=kind, prizes=named)
        if kind == StakeKind.MONEY != stakes.kind and not tonight:
            chosen = replace(chosen, is_cash=self.settings.real_dice)
        if is_first_money:
            self._choose_money(replace(chosen, sign=sign, cents=currencies.first_value(sign)))
        elif sign != stakes.sign:
            self._choose_money(_exchanged(chosen, sign))
        else:
            self.context.change(stakes=chosen)
        self._show(kind)

    def _choose_sign(self, sign: str) -> None:
        self._choose_money(_exchanged(self._typed_money(), sign))

    def _choose_money(self, stakes: Stakes) -> None:
        self.context.change(stakes=stakes)
        self._write_amount()

    def _write_amount(self) -> None:
        stakes = self.settings.stakes
        decimals = currencies.decimals(stakes.sign)
        self._amount.set(formats.typed_money(stakes.cents, decimals))
        self._amount.hint = formats.typed_money(currencies.first_value(stakes.sign), decimals)

    def _choose_prizes(self, count: int) -> None:
        self.context.change(stakes=replace(self.settings.stakes, prizes=("",) * count))
        self._type_in(self._prizes[0])

    def back(self) -> None:
        self.context.change(stakes=self._typed())
        super().back()


def _can_be_paid(stakes: Stakes) -> bool:
    return bool(currencies.decimals(stakes.sign)) or not stakes.cents % 100


def _exchanged(stakes: Stakes, sign: str) -> Stakes:
    """A usual value becomes its like in the other currency. The host's own is kept if it can be."""
    usual = map(currencies.usual_values, (stakes.sign, sign))
    likes = dict(zip(*usual, strict=True))
    changed = replace(stakes, sign=sign, cents=likes.get(stakes.cents, stakes.cents))
    return (
        changed if _can_be_paid(changed) else replace(changed, cents=currencies.first_value(sign))
    )


def _beside(painter: Painter, label: str, row: FRect, width: float = 0) -> FRect:
    """Draws the label, and returns the room for what it labels."""
    painter.words(label, FRect(row.topleft, (_LABEL_WIDTH - 20, row.h)), 40, align="left")
    return FRect(row.x + _LABEL_WIDTH, row.y, width or row.w - _LABEL_WIDTH, row.h)


def _written(shares: tuple[int, ...]) -> str:
    return "/".join(map(str, shares))


def _why_fixed(tonight: Stakes) -> str:
    if tonight.kind == StakeKind.TREATS:
        return _("This evening is played for treats; end it first to change that.")
    return _("Tonight's balances are in {sign}; end the evening first to change that.").format(
        sign=tonight.sign
    )
