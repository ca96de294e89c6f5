"""The details of what is played for, as a row of pills: the amount, paying, shares and names."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from lcr_game.base import formats, names
from lcr_game.base.language import _
from lcr_game.party.games import currencies, stake_changes
from lcr_game.party.games.amounts import parse_shares
from lcr_game.party.games.stakes import MAX_PLACES, StakeKind, Stakes
from lcr_game.ui.render.stage import grid, side_by_side
from lcr_game.ui.screens.set_up.choosing import Choosing
from lcr_game.ui.widgets.bubble import Option
from lcr_game.ui.widgets.field import Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import prizes

_USUAL_SHARES = ((100,), (70, 30), (60, 30, 10))
_MAX_TREAT_LENGTH = 16
_GAP, _WIDEST_PILL = 14, 520
_SIGNS_ACROSS, _SIGNS_HEIGHT = 6, 180


class _Pill(NamedTuple):
    key: str
    label: str
    action: Callable[[FRect], object]  # It is given the pill's place, for a bubble to point at.
    icon: str = "pencil"
    is_chosen: bool = False


class StakeDetails:
    def __init__(self, screen: Choosing) -> None:
        self._screen = screen
        self._places: dict[str, FRect] = {}

    @property
    def _stakes(self) -> Stakes:
        return self._screen.settings.stakes

    def draw(self, form: Form, row: FRect) -> None:
        if not (pills := self._pills()):
            free = _("Wins are counted, and nobody owes anything.")
            if self._stakes.kind == StakeKind.GIFTS:
                free = _("Everyone picks a gift, in the order in which they finish.")
            form.painter.headline(free, row, 36, form.painter.colours.text)
            return
        widths = [min(_WIDEST_PILL, form.pill_width(pill.label)) for pill in pills]
        for pill, box in zip(pills, side_by_side(row, widths, _GAP), strict=True):
            self._places[pill.key] = box
            action = partial(pill.action, box)
            form.pill(box, pill.label, action, pill.icon, is_chosen=pill.is_chosen, key=pill.key)

    def _pills(self) -> list[_Pill]:
        stakes = self._stakes
        shares = _Pill("shares", _named(stakes.shares), self._ask_for_shares)
        match stakes.kind:
            case StakeKind.MONEY:
                amount = _("{amount} a chip").format(amount=stakes.format(stakes.cents))
                ways = [
                    self._choice("tab", _("Keep a tab"), replace(stakes, is_cash=False)),
                    self._choice("cash", _("Cash on the table"), replace(stakes, is_cash=True)),
                ]
                if self._screen.settings.real_dice:
                    ways.reverse()
                return [_Pill("amount", amount, self._ask_for_amount), *ways, shares]
            case StakeKind.TREATS:
                name = stakes.treat or _("Name the treats")
                return [_Pill("treat", name, self._ask_for_treat), shares]
            case StakeKind.PRIZES:
                named = [*stakes.prizes, *[""] * MAX_PLACES]
                counts = [
                    self._choice(
                        f"{count} prizes", str(count), replace(stakes, prizes=(*named[:count],))
                    )
                    for count in range(1, MAX_PLACES + 1)
                ]
                return counts + [
                    _Pill(
                        f"prize {rank + 1}",
                        prize or _(prizes.UNNAMED[rank]),
                        partial(self._ask_for_prize, rank),
                    )
                    for rank, prize in enumerate(stakes.prizes)
                ]
        return []

    def _choice(self, key: str, label: str, stakes: Stakes) -> _Pill:
        return _Pill(key, label, lambda _box: self._use(stakes), "", stakes == self._stakes)

    def _offer(self, label: str, stakes: Stakes) -> Option:
        return Option(label, partial(self._use, stakes), is_chosen=stakes == self._stakes)

    def _use(self, stakes: Stakes) -> None:
        self._screen.change(stakes=stakes)

    def _ask_for_amount(self, box: FRect) -> None:
        screen, stakes, tonight = self._screen, self._stakes, self._screen.shown.evening.currency
        written = formats.typed_money(stakes.cents, currencies.decimals(stakes.sign))
        usual = [replace(stakes, cents=cents) for cents in currencies.usual_values(stakes.sign)]
        screen.ask(
            box,
            _("One chip is worth"),
            Field("", 20, screen.enter, written),
            lambda typed: self._use(stake_changes.with_amount(stakes, typed, tonight)),
            [self._offer(each.format(each.cents), each) for each in usual],
            None if tonight else (_SIGNS_HEIGHT, partial(self._draw_signs, box)),
        )

    def _draw_signs(self, pill: FRect, form: Form, room: FRect) -> None:
        def choose(sign: str) -> None:
            self._use(stake_changes.in_currency(self._stakes, sign))
            self._ask_for_amount(pill)
            self._screen.controls.focus = sign

        title = FRect(room.topleft, (room.w, 44))
        form.painter.words(_("Currency"), title, 36, form.painter.colours.ink, "left")
        signs = dict.fromkeys([currencies.local_sign(), *currencies.SIGNS, self._stakes.sign])
        cells = grid(FRect(title.bottomleft, (room.w, room.h - title.h)), _SIGNS_ACROSS, 2, 10)
        for sign, cell in zip(signs, cells, strict=False):
            style = Style.CHOSEN if sign == self._stakes.sign else Style.PLAIN
            form.button(cell, sign, partial(choose, sign), style=style, key=sign)

    def _ask_for_shares(self, box: FRect) -> None:
        screen, stakes = self._screen, self._stakes
        screen.ask(
            box,
            _("Shares, by place"),
            Field("60/30/10", 12, screen.enter, _written(stakes.shares)),
            lambda typed: self._use(replace(stakes, shares=parse_shares(typed))),
            [self._offer(_written(each), replace(stakes, shares=each)) for each in _USUAL_SHARES],
        )

    def _ask_for_treat(self, box: FRect) -> None:
        screen, stakes = self._screen, self._stakes
        screen.ask(
            box,
            _("The treats are"),
            Field(_("treats"), _MAX_TREAT_LENGTH, screen.enter, stakes.treat),
            lambda typed: self._use(replace(stakes, treat=names.tidy(typed))),
        )

    def _ask_for_prize(self, rank: int, box: FRect) -> None:
        """Enter goes on to the next prize."""
        screen, stakes = self._screen, self._stakes

        def name_it(typed: str) -> None:
            named = (*stakes.prizes[:rank], names.tidy(typed), *stakes.prizes[rank + 1 :])
            self._use(replace(stakes, prizes=named))

        def go_on() -> None:
            screen.enter()
            if stakes.prizes[rank + 1 :]:
                self._ask_for_prize(rank + 1, self._places[f"prize {rank + 2}"])

        field = Field(_("The big box"), names.MAX_NAME_LENGTH, go_on, stakes.prizes[rank])
        screen.ask(box, _(prizes.UNNAMED[rank]), field, name_it)


def _written(shares: tuple[int, ...]) -> str:
    return "/".join(map(str, shares))


def _named(shares: tuple[int, ...]) -> str:
    return (
        _("Shared {shares}").format(shares=_written(shares))
        if shares[1:]
        else _("Winner takes all")
    )
