"""Goodbye to a guest who is going home, with all that they owe or are owed."""

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.scores import ledger
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form
from lcr_game.words import prizes

_WAVING_SECONDS = 2.5


class Farewell(Sheet):
    """With nothing to settle, it closes by itself."""

    def __init__(self, context: Context, guest_id: str) -> None:
        super().__init__(context)
        evening, self._guest = self.shown.evening, self.guests[guest_id]
        self.title = _("Goodbye, {name}!").format(name=self._guest.name)
        own = [row for row in ledger.standings(evening) if row.guest.id == guest_id]
        so_far, staked = sum(row.net for row in own), ledger.at_stake(evening)[guest_id]
        currency = evening.stakes_in_force if staked else evening.currency
        self._lines = _account(so_far, staked, currency) if so_far or staked else []
        self._lines += [prizes.won(row.prizes) for row in own if row.prizes]

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, self.age + seconds
        if not self._lines and before < _WAVING_SECONDS <= self.age:
            self.back()
        return before < _WAVING_SECONDS

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter, (1500, 700))
        waves = self.age < _WAVING_SECONDS and not self.settings.reduced_motion
        pose = Pose(Mood.CHEERING, beat=int(self.age * 4) % 2 * waves)
        painter.figure(self._guest, (body.x + 200, body.bottom + 20), 420, pose)
        first, *rest = self._lines or [_("Thanks for playing!")]
        room = FRect(body.x + 420, body.y, body.w - 420, body.h)
        top = FRect(room.topleft, (room.w, 150 if rest else room.h))
        painter.words(first, top, 84, painter.colours.accent)
        below = FRect(room.x, top.bottom, room.w, room.h - top.h)
        for line, box in zip(rest, rows(below, max(3, len(rest)), 0), strict=False):
            painter.words(line, box, 42)
        self.done_button(form)


def _account(so_far: int, staked: int, currency: Stakes) -> list[str]:
    total = so_far - staked
    due = _("You owe {amount}") if total < 0 else _("You are owed {amount}")
    lines = [due.format(amount=currency.format(abs(total))) if total else _("You are even")]
    if staked:
        earlier, this = (currency.format(each, signed=True) for each in (so_far, -staked))
        lines += [_("Earlier games: {amount}").format(amount=earlier)] * bool(so_far)
        lines.append(_("This game, if it is finished: {amount}").format(amount=this))
    return lines + [_("Settle with the host, who stands in for you at the end.")] * bool(total)
