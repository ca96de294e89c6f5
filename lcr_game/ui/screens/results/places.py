"""A game's finishing order: the prizes one by one, or who picks a gift when."""

from functools import partial

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.games.stakes import StakeKind
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.results import honours
from lcr_game.ui.screens.results.podium import Podium
from lcr_game.ui.screens.routes import To
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form
from lcr_game.words import prizes
from lcr_game.words.announcer import facts

_PODIUM_WIDTH = 1000
_LISTING_SECONDS, _UNATTENDED_SECONDS = 4, 11


class Places(Podium):
    routes_when_locked = (To.BETWEEN_GAMES,)

    def __init__(self, context: Context, *, is_news: bool) -> None:
        shown = context.audience.knows
        played, stakes = shown.played, shown.played.start.stakes
        self._order = [shown.guests[player] for player in played.places]
        paid = [
            honours.Honoured(guest, rank + 1, prizes.of_place(played, rank))
            for rank, guest in enumerate(self._order[: stakes.places] if stakes.places > 1 else [])
        ]
        super().__init__(context, paid, partial(facts.of_place, played) if is_news else None)
        is_gifts = stakes.kind == StakeKind.GIFTS
        self.title = self._own_title = (
            _("Who picks when") if is_gifts else _("How everyone finished")
        )
        self._is_news = is_news
        if is_news:
            self.go_after(_UNATTENDED_SECONDS, To.AFTER_CELEBRATION)

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        self.title = self.caption or self._own_title
        return has_changed

    def handle(self, intent: Intent) -> None:
        self.go(To.UNDO) if intent.act == Act.UNDO else super().handle(intent)

    def back(self) -> None:
        self.go(To.BETWEEN_GAMES if self._is_news else To.BACK)

    def draw(self, painter: Painter, form: Form) -> None:
        if self.honoured:
            self._draw_podium(painter, self.lay_out())
        else:
            painter.soft_backdrop()
            count = len(self._order)
            shape = (
                (1, 6)
                if count <= 6
                else (2, 7)
                if count <= 14
                else (3, 8)
                if count <= 24
                else (4, 12)
            )
            body = self.frame(painter, (1100 if count <= 6 else 1728, 972))
            self._draw_order(painter, 0, body, shape, self.reveal.since_named(0))
        if not self.is_skippable:
            self.done_button(form)

    def _draw_podium(self, painter: Painter, body: FRect) -> None:
        reveal, rest = self.reveal, len(self._order) - len(self.honoured)
        self.draw_podium(painter, body, _PODIUM_WIDTH, makes_way=rest > 0)
        if rest and reveal.since_aside > 0.4:
            room = FRect(body.x + _PODIUM_WIDTH + 50, body.y, body.w - _PODIUM_WIDTH - 50, body.h)
            self._draw_order(
                painter, len(self.honoured), room, (1, 9), 6 * (reveal.since_aside - 0.4)
            )

    def _draw_order(
        self, painter: Painter, first: int, room: FRect, shape: tuple[int, int], age: float
    ) -> None:
        colours = painter.colours
        rows = self.pages.place(range(first, len(self._order)), room, *shape, 8)
        for index, (rank, row) in enumerate(rows):
            if age >= index * min(0.4, _LISTING_SECONDS / len(rows)):
                depth.slab(painter, row)
                size = min(row.h - 4, 64)
                medal = honours.MEDALS.get(rank + 1, colours.text)
                painter.disc((row.x + 6 + size / 2, row.centery - 2), size, medal)
                number = box_at((row.x + 6 + size / 2, row.centery - 2), size - 4, 0.76 * size)
                painter.words(str(rank + 1), number, 32, colours.panel)
                draw_guest(
                    painter,
                    self._order[rank],
                    FRect(row.x + size + 4, row.y, row.w - size - 4, row.h),
                )
