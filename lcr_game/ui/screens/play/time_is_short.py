"""Near the time limit, and at it: the game offers to finish itself."""

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party import programme
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form


class TimeIsShort(Sheet):
    is_a_question = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = self._time_left()
        context.play("showdown")

    def _time_left(self) -> str:
        if minutes := self.context.clock.minutes_left:
            return counted("{count} minute left", "{count} minutes left", minutes)
        return _("Time's up")

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        before, self.title = self.title, self._time_left()
        return before != self.title

    def back(self) -> None:
        self.context.clock.has_warned = True
        if not self.context.clock.minutes_left:
            self.context.change(finish_minutes=0)
        super().back()

    def _finish(self) -> None:
        self.context.clock.finish_for_them()
        self.go(To.BACK)

    def draw(self, painter: Painter, form: Form) -> None:
        clock, body = self.context.clock, self.frame(painter, (1400, 720))
        news = FRect(body.x, body.y - 10, body.w, 120)
        finish, keep = columns(
            FRect(body.x, news.bottom + 20, body.w, self.footer.bottom - news.bottom - 28), 2, 32
        )
        if clock.can_finish:
            painter.words(self._still_to_play(), news, 48)
            about = _("The dice race ahead, and slow down for the showdown.")
            self._draw_way(form, finish, "robot", _("Finish it for us"), about, self._finish)
        else:
            why = _("With these rules the game may never end, so it can't be finished for you.")
            painter.words(why, news, 44, painter.colours.warning)
            about = _("The game under way is given up, and costs nobody anything.")
            self._draw_way(form, finish, "moon", _("Finish the evening"), about, self.to(To.FINISH))
        about = (
            _("You'll be asked again when time is up.")
            if clock.minutes_left
            else _("Play on, with no time limit.")
        )
        self._draw_way(form, keep, "dice", _("Keep going"), about, self.back, MAIN)

    def _still_to_play(self) -> str:
        state = self.shown.game_under_way
        if later := len(programme.tables_to_come(self.shown.evening)):
            games = later + (state is not None)
            return counted(
                "{count} game is still to be won.", "{count} games are still to be won.", games
            )
        holders = len(state.holders) if state else 0
        return counted(
            "{count} player still has chips.", "{count} players still have chips.", holders
        )

    def _draw_way(
        self,
        form: Form,
        box: FRect,
        icon: str,
        title: str,
        about: str,
        action: Action,
        key: str = "",
    ) -> None:
        painter, accent = form.painter, form.painter.colours.accent
        form.tile(key or title, box, action, title)
        painter.icon(icon, (box.centerx, box.y + 100), 120, accent)
        painter.words(title, FRect(box.x + 20, box.y + 184, box.w - 40, 76), 60, accent)
        painter.words(about, FRect(box.x + 28, box.y + 264, box.w - 56, box.h - 280), 38)
