"""Goodbye to a guest who is going home, with all that they owe or are owed."""

from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import ledger, tab
from lcr_game.party.shown import Shown
from lcr_game.ui.render.stage import columns, rows, side_by_side
from lcr_game.ui.screens.closing.settle_up import currency_of_the_tab
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import BUTTON_HEIGHT, Form, Style
from lcr_game.words import prizes

_WIDTH, _HEADING, _LINE, _GAP = 820, 76, 58, 16


class Farewell:
    """The inside of a bubble. Nobody goes, and nothing is marked as paid, without a click."""

    def __init__(self, shown: Shown, guest: Guest) -> None:
        evening, self._guests, self.guest = shown.evening, shown.guests, guest
        staying = [who for who in shown.present if who != guest.id and who in evening.guests]
        payer = tab.payer_for(evening, guest.id)
        so_far, staked = tab.on_leaving(evening, guest.id)
        self.lines: list[str] = []
        self.settles_with = ""
        self._may_settle_with: list[str] = []
        if payer in staying and (so_far or staked):
            self.lines.append(_("{name} pays for you").format(name=shown.guests[payer].name))
        elif so_far or staked:
            self.lines += _account(so_far, staked, currency_of_the_tab(evening))
            others = [who for who in staying if tab.payer_for(evening, who) == who]
            self._may_settle_with = others if so_far != staked else []
        own = (row for row in ledger.standings(evening) if row.guest.id == guest.id)
        self.lines += [prizes.won(row.prizes) for row in own if row.prizes]
        game = shown.game_under_way
        if game and guest.id in game.players and (chips := game.chips_of(guest.id)):
            forfeit = counted("The pot gets {count} chip.", "The pot gets {count} chips.", chips)
            self.lines.append(forfeit)

    @property
    def size(self) -> tuple[float, float]:
        buttons = (BUTTON_HEIGHT + _GAP) * (1 + bool(self._may_settle_with))
        return _WIDTH, _HEADING + _LINE * max(1, len(self.lines)) + buttons

    def draw(self, stay: Action, see_off: Action, form: Form, inside: FRect) -> None:
        painter, ink = form.painter, form.painter.colours.ink
        heading = FRect(inside.topleft, (inside.w, _HEADING))
        painter.words(_("Goodbye, {name}!").format(name=self.guest.name), heading, 56, ink)
        lines = self.lines or [_("Thanks for playing!")]
        account = FRect(heading.bottomleft, (inside.w, _LINE * len(lines)))
        for index, (line, row) in enumerate(zip(lines, rows(account, len(lines), 0), strict=True)):
            painter.words(line, row, 36 if index else 46, ink)
        footer = FRect(inside.x, inside.bottom - BUTTON_HEIGHT, inside.w, BUTTON_HEIGHT)
        if self._may_settle_with:
            self._draw_settling(form, footer.move(0, -BUTTON_HEIGHT - _GAP))
        left, right = columns(footer, 2, 24)
        form.button(left, _("They stay"), stay, "undo", key=MAIN)
        form.button(right, _("Goodbye"), see_off, "door", Style.GO)

    def _draw_settling(self, form: Form, row: FRect) -> None:
        painter, who = form.painter, self.settles_with
        label, back, name, forward = side_by_side(row, (300, row.h, 380, row.h), 8)
        painter.words(_("Settled with"), label, 36, painter.colours.ink, "left")
        chosen = self._guests[who].name if who else _("Nobody yet")
        painter.words(chosen, name, 40, painter.colours.ink)
        form.button(back, "", partial(self._step, -1), "back")
        form.button(forward, "", partial(self._step, 1), "forward")

    def _step(self, way: int) -> None:
        choices = ["", *self._may_settle_with]
        self.settles_with = choices[(choices.index(self.settles_with) + way) % len(choices)]


def _account(so_far: int, staked: int, currency: Stakes) -> list[str]:
    total = so_far - staked
    due = _("You owe {amount}") if total < 0 else _("You are owed {amount}")
    lines = [due.format(amount=currency.format(abs(total))) if total else _("You are even")]
    if staked and not so_far:
        lines.append(_("That is for this game, if it is finished."))
    elif staked:
        earlier, this = (currency.format(each, signed=True) for each in (so_far, -staked))
        lines.append(_("Earlier games: {amount}").format(amount=earlier))
        lines.append(_("This game, if it is finished: {amount}").format(amount=this))
    return lines
