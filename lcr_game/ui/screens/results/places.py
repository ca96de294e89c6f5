"""A game's finishing order: the prizes one by one, or who picks a gift when."""

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.games.stakes import StakeKind
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.easing import mix, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.results import honours
from lcr_game.ui.screens.results.reveal import Reveal
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.drawing import confetti
from lcr_game.ui.table.show import pace
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form
from lcr_game.words import prizes
from lcr_game.words.announcer import facts

_PODIUM_WIDTH = 1000
_LISTING_SECONDS, _UNATTENDED_SECONDS = 4, 11


class Places(Sheet):
    is_overlay = False
    routes_when_locked = (To.WINNER,)

    def __init__(self, context: Context, *, is_news: bool) -> None:
        super().__init__(context)
        self._played = played = self.host.played
        self._order = [self.host.guests[player] for player in played.places]
        stakes = played.start.stakes
        self._heading_words = (
            _("Who picks when") if stakes.kind == StakeKind.GIFTS else _("How everyone finished")
        )
        self.title = self._heading_words
        paid = self._order[: stakes.places] if stakes.places > 1 else []
        self._podium = [
            honours.Honoured(guest, rank + 1, prizes.of_place(played, rank))
            for rank, guest in enumerate(paid)
        ]
        is_calm = self.settings.reduced_motion
        self._reveal = Reveal(max(1, len(paid)), not is_calm) if is_news else Reveal.finished()
        self._is_news = is_news

    @property
    def music(self) -> tuple[Piece, int]:
        return Piece.FANFARE if self._reveal.since_named(0) >= 0 else Piece.SUSPENSE, 0

    def update(self, seconds: float) -> bool:
        reveal, announcer, title = self._reveal, self.context.announcer, self.title
        before, named, was_over = self.age, reveal.named, reveal.is_over
        self.age += seconds
        reveal.now += seconds
        if reveal.named > named:
            rank = reveal.places - reveal.named
            self.context.play("comeback" if rank else "applause", 0.9)
            announcer.offer(facts.of_place(self._played, rank), reveal.seconds_for(rank))
        if reveal.is_over and not was_over:
            self.controls.focus = MAIN
            self.ignore_second_click()
        if (
            self._is_news
            and before < max(0.35, _UNATTENDED_SECONDS / pace.rate(self.settings)) <= self.age
        ):
            self.go(To.AFTER_CELEBRATION)
        self.title = announcer.words or self._heading_words
        return reveal.since_named(0) - seconds < confetti.SECONDS or self.title != title

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.UNDO:
            self.go(To.UNDO)
        elif self._reveal.is_over:
            super().handle(intent)
        elif intent.act in (Act.PRESS, Act.BACK) and self.age > 1:
            self._reveal.skip()
            self.context.announcer.cut()
            self.controls.focus = MAIN
            self.ignore_second_click()

    def back(self) -> None:
        self.go(To.WINNER if self._is_news else To.BACK)

    def draw(self, painter: Painter, form: Form) -> None:
        painter.soft_backdrop()
        if self._podium:
            self._draw_podium(painter, self.lay_out())
        else:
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
            self._draw_order(painter, 0, body, shape, self._reveal.since_named(0))
        if self._reveal.is_over:
            self.done_button(form)

    def _draw_podium(self, painter: Painter, body: FRect) -> None:
        reveal, rest = self._reveal, len(self._order) - len(self._podium)
        if not painter.theme.is_plain:
            depth.table_top(painter, rim=640)
        if reveal.moves and reveal.since_named(0) > 0:
            confetti.draw_confetti(painter, reveal.since_named(0), self.context.thrift.effects)
        aside = smooth(progress(reveal.since_awards, 0, 0.5)) if reveal.moves else 1
        x = mix(body.centerx - _PODIUM_WIDTH / 2, body.x, aside if rest else 0)
        honours.draw_podium(painter, self._podium, FRect(x, body.y, _PODIUM_WIDTH, body.h), reveal)
        if rest and reveal.since_awards > 0.4:
            room = FRect(body.x + _PODIUM_WIDTH + 50, body.y, body.w - _PODIUM_WIDTH - 50, body.h)
            self._draw_order(
                painter, len(self._podium), room, (1, 9), 6 * (reveal.since_awards - 0.4)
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
                painter.text(
                    str(rank + 1), (row.x + 6 + size / 2, row.centery - 2), 32, colours.panel
                )
                draw_guest(
                    painter,
                    self._order[rank],
                    FRect(row.x + size + 4, row.y, row.w - size - 4, row.h),
                )
