"""Tonight's ranking, with its stars, wins and balances."""

import math
from dataclasses import replace

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.scores import ledger
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.settle_up import SettleUp, has_a_tab
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import BODY, FOOTER, HostScreen
from lcr_game.ui.screens.results.podium import MEDALS
from lcr_game.ui.screens.results.standings import draw_standing
from lcr_game.ui.screens.routes import To
from lcr_game.ui.theatre.actor import Actor, Chair, Furniture, Spot
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form

_SHOWCASE_WIDTH = 480


class Scoreboard(HostScreen):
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
            for row in self.shown.standings_to_list
        ]
        has_balances = any(row.net for row in self._table)
        self._currency = evening.currency or (evening.stakes_in_force if has_balances else Stakes())
        self._has_a_tab = has_a_tab(evening)
        self._leaders = [row.guest for row in self._table if row.is_champion]
        self._ever = self.context.party.past.wins_with(self.shown.evening)
        self.start_chore(self.context.party.past.reading())

    def update(self, seconds: float) -> bool:
        if self._ever is not None:
            return False
        self._ever = self.context.party.past.wins_with(self.shown.evening)
        return self._ever is not None

    def draw(self, painter: Painter, form: Form) -> None:
        self.done_button(form)
        self._draw_ranking(painter, BODY)
        boxes = iter(columns(FRect(FOOTER.topleft, (670, FOOTER.h)), 2))
        if self.shown.position and self.shown.position.winner:
            form.button(next(boxes), _("Places"), self.to(To.PLACES), "list")
        if self._has_a_tab:
            settle = self.to(routes.Open(SettleUp, self.context.party.evening))
            form.button(next(boxes), _("Payments"), settle, "scales")

    def _draw_ranking(self, painter: Painter, body: FRect) -> None:
        is_short = len(self._table) <= 7
        if is_short and 0 < len(self._leaders) <= 3:
            self._draw_showcase(painter, FRect(body.topleft, (_SHOWCASE_WIDTH, body.h)))
            body = FRect(
                body.x + _SHOWCASE_WIDTH + 32, body.y, body.w - _SHOWCASE_WIDTH - 32, body.h
            )
        elif is_short:
            body = body.scale_by(0.72 if self._currency or self._leaders else 0.5, 1)
        count = len(self._table)
        body = body.inflate(0, -body.h * max(0, 1 - count / 4))
        shape = (1, max(1, count)) if is_short else (2, min(8, math.ceil(count / 2)))
        has_stars = ledger.has_stars(self.shown.evening)
        ever = self._ever if is_short or not self._currency else None  # the name needs the room
        for standing, box in self.pages.place(self._table, body, *shape):
            wins = None if ever is None else ever[standing.guest.id]
            draw_standing(painter, standing, box, self._currency, wins, has_stars=has_stars)

    def _draw_showcase(self, painter: Painter, box: FRect) -> None:
        step = FRect(box.x + 10, box.bottom - 210, box.w - 20, 200)
        depth.spotlight(painter, step.midtop, step.w, step.y - box.y, 1)
        depth.plinth(painter, step, MEDALS[1])
        names = formats.listed([guest.name for guest in self._leaders])
        room = box_at((step.centerx, step.centery + 14), step.w - 60, 130)
        painter.words(names, room, 60, painter.colours.on_accent)
        height = min(330, step.w / len(self._leaders) / 1.05)
        for index, guest in enumerate(self._leaders):
            aside = 1.05 * height * (index - (len(self._leaders) - 1) / 2)
            spot = Spot(step.centerx + aside, step.y - 0.18 * height, height)
            Actor(guest, spot, Pose(Mood.PLEASED), Chair(Furniture.THRONE, spot)).draw(painter)
