"""Goodbye to a guest who is going home, with all that they owe or are owed."""

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.engine import Leave, step
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.scores import ledger, tab
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.closing.settle_up import currency_of_the_tab
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.play import doorway
from lcr_game.ui.screens.routes import Open, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import prizes

_WAVING_SECONDS = 3


def begin(context: Context, guest_id: str) -> None:
    """Raises if the rules won't let them go just now."""
    host = context.host
    if _is_playing(context, guest_id):
        step(host.game.state, Leave(guest_id))
    if host.evening.stakes_in_force:  # a roll in the air counts, so their account must have it
        context.audience.catch_up()
    context.routes.append(Open(Farewell, guest_id))


def _is_playing(context: Context, guest_id: str) -> bool:
    return context.host.evening.under_way and guest_id in context.host.game.state.players


class Farewell(Sheet):
    """Nobody goes, and nothing is marked as paid, without a click."""

    is_a_question = True

    def __init__(self, context: Context, guest_id: str) -> None:
        super().__init__(context)
        evening, self._guest = self.shown.evening, self.guests[guest_id]
        self.title = _("Goodbye, {name}!").format(name=self._guest.name)
        self._is_here = guest_id in self.shown.present
        staying = [who for who in self.shown.present if who != guest_id and who in evening.guests]
        payer, (so_far, staked) = (
            tab.payer_for(evening, guest_id),
            tab.on_leaving(evening, guest_id),
        )
        self._lines: list[str] = []
        self._may_settle_with: list[str] = []
        self._settles_with = ""
        if payer in staying and (so_far or staked):
            self._lines.append(_("{name} pays for you").format(name=self.guests[payer].name))
        elif so_far or staked:
            self._lines += _account(so_far, staked, currency_of_the_tab(evening))
            others = [who for who in staying if tab.payer_for(evening, who) == who]
            self._may_settle_with = others if so_far != staked else []
        own = (row for row in ledger.standings(evening) if row.guest.id == guest_id)
        self._lines += [prizes.won(row.prizes) for row in own if row.prizes]

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, self.age + seconds
        return before < _WAVING_SECONDS

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter, doorway.SHEET)
        room = doorway.draw_guest(painter, self._guest, body, self)
        if self._may_settle_with:
            room.h -= 96
            self._draw_settling(form, FRect(room.x, room.bottom + 12, room.w, 88))
        game = self.shown.game_under_way
        is_playing = game is not None and self._guest.id in game.players
        first, *rest = self._lines or [_("Thanks for playing!")]
        if game and is_playing and (chips := game.chips_of(self._guest.id)):
            rest.append(counted("The pot gets {count} chip.", "The pot gets {count} chips.", chips))
        step_down = min(90, (room.h - 170) / max(1, len(rest)))
        top = FRect(room.x, room.centery - (170 + step_down * len(rest)) / 2, room.w, 170)
        painter.words(first, top, 84, painter.colours.accent)
        for index, line in enumerate(rest):
            painter.words(
                line, FRect(room.x, top.bottom + step_down * index, room.w, step_down), 42
            )
        stay, pause, done = columns(self.footer, 3, 24)
        if not self._is_here:
            form.button(done, _("Done"), self._see_off, "check", Style.GO, key=MAIN)
            return
        form.button(stay, _("They stay"), self.back, "undo", key=MAIN)
        if is_playing:
            form.button(pause, _("Back soon: play for them"), self._play_for_them, "robot")
        form.button(done, _("Goodbye"), self._see_off, "door", Style.GO)

    def _draw_settling(self, form: Form, box: FRect) -> None:
        form.chooser(
            box,
            _("Settled with"),
            ["", *self._may_settle_with],
            self._settles_with,
            lambda who: setattr(self, "_settles_with", who),
            lambda who: self.guests[who].name if who else _("Nobody yet"),
            width=560,
            wraps=True,
        )

    def _play_for_them(self) -> None:
        self.guests.set_plays_itself(self._guest.id, True)
        self.go(To.OUT_OF_SHEETS)

    def _see_off(self) -> None:
        host, who = self.context.host, self._guest.id
        if self._settles_with:
            host.party.accounts.settle_with(who, self._settles_with)
        if not self._is_here:
            self.back()
            return
        had_a_game = host.position is not None
        (host.leave if _is_playing(self.context, who) else host.party.unseat)(who)
        # A heat that loses someone it has placed is closed, and its table can't be gone back to.
        self.go(To.TABLE if had_a_game and host.position is None else To.OUT_OF_SHEETS)


def _account(so_far: int, staked: int, currency: Stakes) -> list[str]:
    total = so_far - staked
    due = _("You owe {amount}") if total < 0 else _("You are owed {amount}")
    lines = [due.format(amount=currency.format(abs(total))) if total else _("You are even")]
    if staked:
        earlier, this = (currency.format(each, signed=True) for each in (so_far, -staked))
        lines += [_("Earlier games: {amount}").format(amount=earlier)] * bool(so_far)
        lines.append(_("This game, if it is finished: {amount}").format(amount=this))
    return lines
