"""Goodbye to a guest who is going home, with all that they owe or are owed."""

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.engine import Leave, step
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.scores import ledger
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.play import doorway
from lcr_game.ui.screens.routes import SayGoodbye, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import prizes

_SECONDS, _SECONDS_WITH_AN_ACCOUNT = 5, 15


def begin(context: Context, guest_id: str) -> None:
    """Raises if the rules won't let them go just now."""
    host = context.host
    if _is_playing(context, guest_id):
        step(host.game.state, Leave(guest_id))
    if host.evening.stakes_in_force:  # a roll in the air counts, so their account must have it
        context.audience.catch_up()
    context.routes.append(SayGoodbye(guest_id))


def _is_playing(context: Context, guest_id: str) -> bool:
    return context.host.evening.under_way and guest_id in context.host.game.state.players


class Farewell(Sheet):
    """Leaving can't be undone, so a guest who is still here goes only once the waving is over."""

    def __init__(self, context: Context, guest_id: str) -> None:
        super().__init__(context)
        evening, self._guest = self.shown.evening, self.guests[guest_id]
        self.title = _("Goodbye, {name}!").format(name=self._guest.name)
        own = [row for row in ledger.standings(evening) if row.guest.id == guest_id]
        so_far, staked = sum(row.net for row in own), ledger.at_stake(evening)[guest_id]
        currency = evening.stakes_in_force if staked else evening.currency
        self._lines = _account(so_far, staked, currency) if so_far or staked else []
        self._lines += [prizes.won(row.prizes) for row in own if row.prizes]
        self._is_here = guest_id in self.shown.present
        self._seconds = _SECONDS_WITH_AN_ACCOUNT if self._lines else _SECONDS

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, self.age + seconds
        if before < self._seconds <= self.age:
            self.attempt(self._see_off)
        return before < self._seconds

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter, doorway.SHEET)
        room = doorway.draw_guest(
            painter, self._guest, body, self.age, self.settings.reduced_motion
        )
        doorway.draw_time_left(painter, room, 1 - self.age / self._seconds)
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
        if not self._is_here:
            self.done_button(form)
            return
        stay, pause, done = columns(self.footer, 3, 24)
        form.button(stay, _("They stay"), self.back, "undo", key=MAIN)
        if is_playing:
            form.button(pause, _("Back soon: play for them"), self._play_for_them, "robot")
        form.button(done, _("Done"), self._see_off, "check", Style.GO)

    def _play_for_them(self) -> None:
        self.guests.set_plays_itself(self._guest.id, True)
        self.go(To.OUT_OF_SHEETS)

    def _see_off(self) -> None:
        if not self._is_here:
            self.back()
            return
        host, who = self.context.host, self._guest.id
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
    return lines + [_("Settle with the host, who stands in for you at the end.")] * bool(total)
