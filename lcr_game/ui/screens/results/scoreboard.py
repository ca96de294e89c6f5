"""Tonight's wins and balances."""

from dataclasses import replace

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.chore import WAITED_FOR
from lcr_game.base.language import _, counted
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.scores import ledger
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results.honours import MEDALS
from lcr_game.ui.screens.results.standings import draw_standing
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form

_SHOWCASE_WIDTH = 540


class Scoreboard(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        evening = self.shown.evening
        self.title = counted(
            "Tonight's scores, after {count} game",
            "Tonight's scores, after {count} games",
            len(evening.won_games),
        )
        staked, here = ledger.at_stake(evening), self.shown.present
        self._table = [  # whoever has gone can't win their stake back
            row if row.guest.id in here else replace(row, net=row.net - staked[row.guest.id])
            for row in ledger.standings(evening)
        ]
        has_balances = any(row.net for row in self._table)
        self._currency = evening.currency or (evening.stakes_in_force if has_balances else Stakes())
        self._leaders = [row.guest for row in self._table if row.is_champion]
        self._ever = self.context.party.past.wins_with(self.shown.evening)

    def update(self, seconds: float) -> bool:
        if self._ever is not None:
            return False
        self.context.party.past.work(WAITED_FOR)
        self._ever = self.context.party.past.wins_with(self.shown.evening)
        return self._ever is not None

    def draw(self, painter: Painter, form: Form) -> None:
        shape = (1, max(5, len(self._table))) if len(self._table) <= 7 else (2, 8)
        has_showcase = shape[0] == 1 and 0 < len(self._leaders) <= 3
        body = self.frame(painter, (1200 if shape[0] == 1 and not has_showcase else 1728, 972))
        if has_showcase:
            self._draw_showcase(painter, FRect(body.topleft, (_SHOWCASE_WIDTH, body.h)))
            body = FRect(
                body.x + _SHOWCASE_WIDTH + 32, body.y, body.w - _SHOWCASE_WIDTH - 32, body.h
            )
        else:  # between the buttons
            room = FRect(self.footer.x + 480, self.footer.y, self.footer.w - 800, self.footer.h)
            self._draw_leaders(painter, room.move(0, 22), 112)
        for standing, box in self.pages.place(self._table, body, *shape):
            ever = None if self._ever is None else self._ever[standing.guest.id]
            draw_standing(painter, standing, box, self._currency, ever)
        box = FRect(self.footer.topleft, (460, self.footer.h))
        form.button(box, _("Finish the evening"), self.to(To.FINISH), "moon")
        self.done_button(form)

    def _draw_showcase(self, painter: Painter, box: FRect) -> None:
        step = FRect(box.x + 10, box.bottom - 210, box.w - 20, 200)
        depth.spotlight(painter, step.midtop, step.w, step.y - box.y, 1)
        depth.plinth(painter, step, MEDALS[1])
        names = formats.listed([guest.name for guest in self._leaders])
        room = box_at((step.centerx, step.centery + 14), step.w - 60, 130)
        painter.words(names, room, 60, painter.colours.on_accent)
        height = min(390, step.w / len(self._leaders) / 0.8 - 1)
        self._draw_leaders(painter, FRect(step.x, box.y, step.w, step.y + 8 - box.y), height)

    def _draw_leaders(self, painter: Painter, room: FRect, height: float) -> None:
        pitch = 0.8 * height
        leaders = self._leaders[: int(room.w / pitch)]
        for index, guest in enumerate(leaders):
            x = room.centerx + pitch * (index - (len(leaders) - 1) / 2)
            depth.shadow(painter, (x, room.bottom - height * 0.03), pitch)
            painter.figure(guest, (x, room.bottom), height, Pose(Mood.PLEASED))
            painter.picture("art/crown", (x, room.bottom - height), height * 0.34)
